title: sqrt is the non-negative square root, and NaN below zero
inputs:
  x: {shape: [null, 5], range: [0.2, 20]}
call: ops.sqrt(x)
reference: np.sqrt(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1, 0, 4, 3e38, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [0, 20]}}
    modes: [eager, symbolic]
    reference: np.sqrt(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
