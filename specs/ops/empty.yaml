title: empty has the given shape and dtype, whatever it holds
compare: [shape, dtype]
cases:
  shape:
    call: ops.empty((2, 3, 4))
    expect: {shape: [2, 3, 4], dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: ops.empty((2, 3), dtype=dtype)
    modes: [eager]
    expect: {shape: [2, 3], dtype: dtype}
  follows_floatx:
    config: {floatx: float16}
    call: ops.empty((0, 3))
    modes: [eager]
    expect: {shape: [0, 3], dtype: float16}
