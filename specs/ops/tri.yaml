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
    known:
      - when: {backend: torch}
        fails: shape
        because: The backend writes `M or N`, and so takes M=0 for the default.
        cause: torch-tri-takes-zero-columns-for-default
        severity: edge
        owner: keras
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    call: ops.tri(2, 3, dtype=dtype)
    reference: np.tri(2, 3)
    modes: [eager]
    expect: {dtype: dtype}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "no_columns", targets: [torch], modes: [eager], of: "shape: output 0", says: "float32 [2, 2]", gives: [1, 0, 1, 1]}
