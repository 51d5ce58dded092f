title: RandomSaturation keeps pixels within the value range
inputs:
  x: [[[250, 100, 50]]]
layers:
  saturate: layers.RandomSaturation((0.75, 0.75))
call: saturate(x, training=True)
modes: [eager]
expect:
  range: [0, 255]
known:
  - fails: properties
    because: The saturation, a share between 0 and 1, is clipped to the pixels' value range instead, which gives negative pixels.
