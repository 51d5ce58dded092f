title: ones_like fills the shape of its input with 1, in the input's dtype
inputs:
  x: {shape: [null, 3, 4]}
call: ops.ones_like(x)
reference: np.ones_like(x)
cases:
  filled:
    expect: {shape: [null, 3, 4], dtype: float32}
  ignores_the_values:
    inputs: {x: [nan, inf, -inf]}
  dtype_argument:
    call: ops.ones_like(x, dtype="int32")
    expect: {dtype: int32}
  keeps_dtype:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
