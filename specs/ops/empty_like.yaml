title: empty_like has the shape and dtype of its input, whatever it holds
since: "3.13"
inputs:
  x: {shape: [null, 3, 4]}
call: ops.empty_like(x)
compare: [shape, dtype]
expect: {shape: [null, 3, 4]}
cases:
  shape:
    expect: {dtype: float32}
  dtype_argument:
    call: ops.empty_like(x, dtype="int32")
    expect: {dtype: int32}
  keeps_dtype:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
