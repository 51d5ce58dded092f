title: identity is the square matrix with ones on the main diagonal
params: {size: 3}
call: ops.identity(size)
reference: np.identity(size)
cases:
  square:
    expect: {dtype: float32}
  smallest:
    matrix: {size: [0, 1]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: ops.identity(size, dtype=dtype)
    modes: [eager]
    expect: {dtype: dtype}
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
