title: softmax turns logits into probabilities along one axis
inputs:
  x: {shape: [null, 3, 4], range: [-3, 3]}
cases:
  axes:
    matrix: {axis: [-1, 1]}
    call: ops.softmax(x, axis=axis)
    reference: scipy.special.softmax(x, axis=axis)
  large_logits_do_not_overflow:
    inputs: {x: [1000, 1000, -inf]}
    call: ops.softmax(x)
    expect: {values: [0.5, 0.5, 0]}
