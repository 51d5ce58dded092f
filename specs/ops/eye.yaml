title: eye has ones on one diagonal, in floatx unless a dtype is given
call: ops.eye(*args)
reference: np.eye(*args)
cases:
  diagonals:
    matrix: {args: [(3,), (2, 4, 1), (4, 3, -2)]}
    expect: {dtype: float32}
  edges:
    matrix: {args: [(2, 3, 5), (0,), (2, 0)]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool], k: [0, 1]}
    call: ops.eye(2, 3, k=k, dtype=dtype)
    reference: np.eye(2, 3, k=k)
    modes: [eager]
    expect: {dtype: dtype}
  follows_floatx:
    config: {floatx: float16}
    params: {args: (2, 3, 1)}
    modes: [eager]
    expect: {dtype: float16}
  float_size:
    params: {args: (3.0,)}
    modes: [eager]
    expect: {raises: TypeError}
