title: sin is the sine of an angle in radians
inputs:
  x: {shape: [null, 5], range: [-6, 6]}
call: ops.sin(x)
reference: np.sin(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1000, 0, 1.5707964, 3.1415927, 1e6, inf, nan]}
  near_zero:
    inputs: {x: [-1e-4, 1e-10, 1e-20]}
    modes: [eager]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.sin(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
