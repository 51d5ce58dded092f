title: tan is the tangent of an angle in radians
inputs:
  x: {shape: [null, 5], range: [-1.3, 1.3]}
call: ops.tan(x)
reference: np.tan(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1000, 0, 1.57, 1.58, 3.1415927, inf, nan]}
  near_zero:
    inputs: {x: [-1e-4, 1e-10, 1e-20]}
    modes: [eager]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [-4, 4]}}
    modes: [eager, symbolic]
    reference: np.tan(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
