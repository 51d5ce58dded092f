title: sinh is the hyperbolic sine
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.sinh(x)
reference: np.sinh(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -100, -80, 0, 80, 100, inf, nan]}
  just_below_overflow:
    inputs: {x: [-89, 89]}
  near_zero:
    inputs: {x: [-1e-4, 1e-10, 1e-20]}
    modes: [eager]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.sinh(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
