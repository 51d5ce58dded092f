title: dtype names a tensor's dtype with the same string on every backend
since: "3.4"
inputs:
  x: {shape: [null, 3]}
call: x if ops.dtype(x) == dtype else x[:, :1]
reference: x
cases:
  main:
    params: {dtype: float32}
    expect: {shape: [null, 3], dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int8, int32, uint8, bool, complex64]}
    modes: [eager, symbolic]
