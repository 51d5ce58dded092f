title: floor rounds towards negative infinity, and gives a float
inputs:
  x: {shape: [null, 5], range: [-5, 5]}
call: ops.floor(x)
reference: np.floor(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32}
  edges:
    inputs: {x: [-inf, -8388607.5, -2, -0.5, -1e-30, 0, 1e-30, 0.99999994, 3, 1e30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.floor(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
