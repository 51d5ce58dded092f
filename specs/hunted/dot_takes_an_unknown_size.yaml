title: Dot contracts an axis of unknown size with one of known size
inputs:
  a: {values: [[1, 2]], shape: [1, null]}
  b: [[3, 4]]
layers:
  dot: layers.Dot(axes=1)
call: dot([a, b])
expect: {values: [[11]]}
modes: [eager, symbolic]
