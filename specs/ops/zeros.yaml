title: zeros fills a shape with 0, in floatx unless a dtype is given
params: {shape: [2, 3, 4]}
call: ops.zeros(shape)
reference: np.zeros(shape)
cases:
  filled:
    expect: {dtype: float32}
  scalar_and_empty_shapes:
    matrix: {shape: [[], [0, 3]]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: ops.zeros(shape, dtype=dtype)
    modes: [eager]
    expect: {dtype: dtype}
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
