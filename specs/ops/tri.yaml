title: tri has ones at and below one diagonal
call: ops.tri(*args)
reference: np.tri(*args)
cases:
  diagonals:
    matrix: {args: [(3,), (2, 4, 1), (4, 3, -2)]}
    expect: {dtype: float32}
  diagonal_outside_the_matrix:
    matrix: {args: [(2, 3, 5), (2, 3, -5)]}
    modes: [eager]
  no_columns:
    params: {args: (2, 0)}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: ops.tri(2, 3, dtype=dtype)
    reference: np.tri(2, 3)
    modes: [eager]
    expect: {dtype: dtype}
