title: RandomSaturation keeps pixels within the value range
inputs:
  x: [[[250, 100, 50]]]
layers:
  saturate: layers.RandomSaturation((0.75, 0.75))
call: saturate(x, training=True)
modes: [eager]
expect:
  range: [0, 255]
