title: signbit is true where the sign is negative, as for -0.0
since: "3.9"
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.signbit(x)
reference: np.signbit(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: bool}
  edges:
    inputs: {x: [-inf, -1e-30, -0.0, 0, 1e-30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
