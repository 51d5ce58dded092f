title: A ConvLSTM's mask hides a step of one sample, at all of its positions
inputs:
  x: {values: [[[[1], [2]]], [[[3], [4]]]], mask: [[true], [false]]}
layers:
  # The input and output gates are open, so a step gives its input.
  lstm:
    make: layers.ConvLSTM1D(1, 1, activation=None, recurrent_activation=None)
    weights: [[[[0, 0, 1, 0]]], [[[0, 0, 0, 0]]], [1, 0, 0, 1]]
call: lstm(x)
modes: [eager]
expect:
  values: [[[1], [2]], [[0], [0]]]
