title: sign is -1, 0 or 1, and NaN for NaN
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.sign(x)
reference: np.sign(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32}
  edges:
    inputs: {x: [-inf, -1e-30, -0.0, 0, 1e-30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, uint8]}
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
