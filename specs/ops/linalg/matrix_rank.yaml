title: matrix_rank counts the singular values above a threshold
since: "3.15"
inputs:
  x:
    values: [[[1, 2, 3], [2, 4, 6]], [[1, 0, 2], [0, 3, 1]], [[0, 0, 0], [0, 0, 0]], [[0, 0, 1], [0, 0, 0]]]
    shape: [null, 2, 3]
params: {args: {}}
call: ops.linalg.matrix_rank(x, **args)
reference: np.linalg.matrix_rank(x, **args)
expect: {dtype: int32}
cases:
  unknown_batch:
    expect: {shape: [null]}
  threshold_is_absolute:
    inputs: {x: [[10, 0, 0], [0, 2, 0], [0, 0, 0.1]]}
    params: {args: {tol: 0.5}}
  default_threshold_is_relative:
    inputs: {x: [[1e-10, 0], [0, 2e-10]]}
    modes: [eager, symbolic]
  vector:
    inputs: {x: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "rank >= 2|at least 2 dimensions"}}
