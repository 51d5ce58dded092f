title: Dense is a matrix product over the last axis, plus a bias, then the activation
inputs:
  x: {values: [[[1, 2], [3, -4]]], shape: [null, 2, 2], mask: [[true, false]]}
layers:
  dense:
    make: layers.Dense(3, activation="relu")
    weights: [[[1, 0, -1], [0.5, 2, 1]], [0, 1, -0.5]]
call: dense(x)
expect:
  values: [[[2, 5, 0.5], [1, 0, 0]]]
  mask: [[true, false]]
cases:
  float32:
    expect:
      dtype: float32
      grad: {x: [[[0, 3.5], [1, 0.5]]]}
  saved:
    modes: [functional, reload]
  mixed_precision:
    config: {dtype_policy: mixed_bfloat16}
    expect: {dtype: bfloat16}
