title: OrthogonalRegularizer is its factor times the mean absolute cosine between two rows, or two columns
# The documentation says "dot products". Only their absolute values are least where the vectors are orthogonal.
inputs:
  x: {shape: [4, 5]}
params: {factor: 0.3, vectors: rows}
call: regularizers.OrthogonalRegularizer(factor=factor, mode=vectors)(x)
reference: factor * np.abs(1 - scipy.spatial.distance.pdist(x if vectors == "rows" else x.T, "cosine")).mean()
modes: [eager]
cases:
  rows:
    modes: [eager, jit, grad]
    expect: {shape: [], dtype: float32, grad: {x: numeric}}
  columns: {params: {vectors: columns}}
  defaults:
    params: {factor: 0.01}
    call: regularizers.OrthogonalRegularizer()(x)
  integer_factor:
    params: {factor: 2}
    expect: {dtype: float32}
    known:
      - when: {backend: numpy}
        fails: dtype
        because: "`OrthogonalRegularizer.__init__` drops the float that `validate_float_arg` returns and keeps an integer array, which NumPy promotes to float64."
        cause: orthogonal-regularizer-keeps-integer-factor
        severity: edge
        owner: keras
      - when: {backend: tensorflow}
        fails: raises
        match: Cannot convert 0.5
        because: "`OrthogonalRegularizer.__init__` drops the float that `validate_float_arg` returns and keeps an integer tensor, which TensorFlow's `*` does not promote."
        cause: orthogonal-regularizer-keeps-integer-factor
        severity: edge
        owner: keras
  row_of_zeros_is_orthogonal_to_all:
    inputs: {x: [[3, 4], [0, 0], [-2, 0]]}
    expect: {values: 0.3 * 0.6 / 3}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
    known:
      - when: {backend: tensorflow}
        fails: raises
        match: cannot compute Mul
        because: "`OrthogonalRegularizer.__call__` multiplies by its float32 factor without the cast that L1 and L2 have, and TensorFlow's `*` does not promote."
        cause: orthogonal-regularizer-does-not-cast-factor
        severity: edge
        owner: keras
      - when: {backend: [torch, numpy]}
        fails: dtype
        because: "`OrthogonalRegularizer.__call__` multiplies by its float32 factor without the cast that L1 and L2 have, which widens the penalty."
        cause: orthogonal-regularizer-does-not-cast-factor
        severity: edge
        owner: keras
  config:
    params: {vectors: columns}
    call: >-
      regularizers.OrthogonalRegularizer.from_config(
      regularizers.OrthogonalRegularizer(factor, vectors).get_config())(x)
  needs_two_axes:
    matrix: {rank: [1, 3]}
    call: regularizers.OrthogonalRegularizer()(x[0] if rank == 1 else x[None])
    expect: {raises: {type: ValueError, match: rank 2}}
  unknown_mode:
    params: {vectors: diagonals}
    expect: {raises: {type: ValueError, match: mode}}
  negative_factor:
    params: {factor: -0.1}
    expect: {raises: {type: ValueError, match: argument factor}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=bfloat16]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute Mul as input #1(zero-based) was expected to be a float tensor but is a bfloat16 tensor [Op:Mul] name:"}
  - {case: "dtypes[dtype=float16]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: cannot compute Mul as input #1(zero-based) was expected to be a float tensor but is a half tensor [Op:Mul] name:"}
  - {case: "integer_factor", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "integer_factor", targets: [tensorflow], modes: [eager], of: "raises", says: "TypeError: Cannot convert 0.5 to EagerTensor of dtype int32"}
  - {case: ["dtypes[dtype=bfloat16]", "dtypes[dtype=float16]"], targets: [numpy, torch], modes: [eager], of: "dtype: output 0", says: "float32"}
