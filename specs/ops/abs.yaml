title: abs is a short name for absolute
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.abs(x)
reference: np.abs(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -2.5, 0, 3, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
