title: Padding does not reach a recurrent layer that follows TimeDistributed
inputs:
  x: {values: [[[1], [2], [4]]], mask: [[true, true, false]]}
layers:
  each:
    make: layers.TimeDistributed(layers.Dense(1, use_bias=False))
    weights: [[[1]]]
  total:
    make: layers.SimpleRNN(1, activation=None, use_bias=False)
    weights: [[[1]], [[1]]]
call: total(each(x))
modes: [eager]
expect:
  values: [[3]]
