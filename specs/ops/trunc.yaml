title: trunc rounds towards zero, and keeps the dtype
since: "3.6"
inputs:
  x: {shape: [null, 5], range: [-5, 5]}
call: ops.trunc(x)
reference: np.trunc(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32}
  edges:
    inputs: {x: [-inf, -8388607.5, -2, -0.5, -1e-30, 0, 1e-30, 0.99999994, 3, 1e30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
