title: expm1 is exp(x) - 1, and stays accurate near zero
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.expm1(x)
reference: np.expm1(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -200, 0, 88, 89, inf, nan]}
  near_zero:
    inputs: {x: [-1e-4, 1e-10, 1e-20]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.expm1(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
