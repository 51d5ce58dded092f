title: Padding does not reach the second of two recurrent layers
inputs:
  x: {values: [[[1], [2], [0]]], mask: [[true, true, false]]}
layers:
  # Each layer keeps a running total: the first gives 1, 3 and the second 1 + 3.
  first:
    make: layers.SimpleRNN(1, activation=None, use_bias=False, return_sequences=True)
    weights: [[[1]], [[1]]]
  second:
    make: layers.SimpleRNN(1, activation=None, use_bias=False)
    weights: [[[1]], [[1]]]
call: second(first(x))
modes: [eager, functional]
expect:
  values: [[4]]
