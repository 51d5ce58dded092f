title: scatter_update replaces the elements at the given positions, or combines them with the updates
inputs:
  x: [[1, 2, 3], [4, 5, 6]]
  at: {values: [[1, 0], [0, 2]], dtype: int32}
  new: [7, 8]
# The copy keeps bugs/scatter_update_leaves_input.yaml out of these cases.
call: ops.scatter_update(ops.copy(x), at, new)
cases:
  main:
    expect:
      values: [[1, 2, 8], [7, 5, 6]]
      dtype: float32
      grad: {x: [[1, 1, 0], [0, 1, 1]], new: [1, 1]}
  rows_with_nan:
    inputs: {x: [[nan, 1], [nan, 2]], at: {values: [[1]], dtype: int32}, new: [[inf, nan]]}
    expect: {values: [[nan, 1], [inf, nan]]}
  reductions:
    matrix: {reduction: [add, max, min, mul]}
    inputs: {x: [2, 5, 4], at: {values: [[0], [2], [0]], dtype: int32}, new: [3, -1, 7]}
    call: ops.scatter_update(ops.copy(x), at, new, reduction=reduction)
    reference: "np.array({'add': [12, 5, 3], 'max': [7, 5, 4], 'min': [2, 5, -1], 'mul': [42, 5, -4]}[reduction])"
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {values: [[1, 2, 8], [7, 5, 6]], dtype: dtype}
  unknown_reduction:
    call: ops.scatter_update(x, at, new, reduction="mean")
    modes: [eager]
    expect: {raises: ValueError}
