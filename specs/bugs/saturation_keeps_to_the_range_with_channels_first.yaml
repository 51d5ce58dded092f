title: RandomSaturation keeps pixels within the value range when the channels come first
since: "3.8"
inputs:
  x: [[[[250]], [[100]], [[50]]]]
layers:
  saturate: layers.RandomSaturation((0.75, 0.75), data_format="channels_first")
call: saturate(x, training=True)
modes: [eager]
expect:
  range: [0, 255]
