title: ceil rounds towards positive infinity, and gives a float
inputs:
  x: {shape: [null, 5], range: [-5, 5]}
call: ops.ceil(x)
reference: np.ceil(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32}
  edges:
    inputs: {x: [-inf, -8388607.5, -2, -0.5, -1e-30, 0, 1e-30, 0.99999994, 3, 1e30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.ceil(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
