title: log1p is log(1 + x), and stays accurate near zero
inputs:
  x: {shape: [null, 5], range: [-0.8, 5]}
call: ops.log1p(x)
reference: np.log1p(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -2, -1, 0, 3e38, inf, nan]}
  near_zero:
    inputs: {x: [-1e-4, 1e-10, 1e-20]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [0, 20]}}
    modes: [eager, symbolic]
    reference: np.log1p(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
