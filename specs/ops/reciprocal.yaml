title: reciprocal is 1 / x, in floating point for integers too
inputs:
  x: {values: [[-4, -0.7, -0.25], [0.3, 1, 50]], shape: [null, 3]}
call: ops.reciprocal(x)
reference: 1 / x
cases:
  values:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1e-30, -0.0, 0, 1e-30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [1, 9]}}
    modes: [eager, symbolic]
    reference: 1 / x.astype(float)
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
