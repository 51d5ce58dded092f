title: cbrt is the real cube root, of negative numbers too
since: "3.11"
inputs:
  x: {values: [[-27, -2, -0.3], [0.5, 8, 100]], shape: [null, 3]}
call: ops.cbrt(x)
reference: np.cbrt(x)
cases:
  values:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1e30, -1, 0, 1e30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [-30, 30]}}
    modes: [eager, symbolic]
    reference: np.cbrt(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
