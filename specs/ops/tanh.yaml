title: tanh is the hyperbolic tangent, and saturates without overflow
inputs:
  x: {shape: [null, 5], range: [-2, 2]}
call: ops.tanh(x)
reference: np.tanh(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -100, -9, 0, 9, 100, inf, nan]}
  near_zero:
    inputs: {x: [-1e-4, 1e-10, 1e-20]}
    modes: [eager]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.tanh(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
