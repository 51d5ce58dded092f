title: ones fills a shape with 1, in floatx unless a dtype is given
params: {shape: [2, 3, 4]}
call: ops.ones(shape)
reference: np.ones(shape)
cases:
  filled:
    expect: {dtype: float32}
  scalar_and_empty_shapes:
    matrix: {shape: [[], [0, 3]]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: ops.ones(shape, dtype=dtype)
    modes: [eager]
    expect: {dtype: dtype}
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
