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
  row_of_zeros_is_orthogonal_to_all:
    inputs: {x: [[3, 4], [0, 0], [-2, 0]]}
    expect: {values: 0.3 * 0.6 / 3}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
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
