title: arcsin inverts sin, onto [-pi/2, pi/2]
inputs:
  x: {shape: [null, 5], range: [-0.9, 0.9]}
call: ops.arcsin(x)
reference: np.arcsin(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1.5, -1, 0, 0.999, 1, 1.5, nan]}
  near_zero:
    inputs: {x: [-1e-4, 1e-10, 1e-20]}
    modes: [eager]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [-1, 1]}}
    modes: [eager, symbolic]
    reference: np.arcsin(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
