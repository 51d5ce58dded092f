title: sum adds along the given axes
inputs:
  x: {shape: [null, 3, 4]}
call: ops.sum(x)
reference: np.sum(x)
cases:
  axes:
    matrix:
      axis: [None, -1, (0, 2)]
      keepdims: [False, True]
    call: ops.sum(x, axis=axis, keepdims=keepdims)
    reference: np.sum(x, axis=axis, keepdims=keepdims)
  unknown_batch:
    call: ops.sum(x, axis=1)
    reference: np.sum(x, axis=1)
    expect: {shape: [null, 4], dtype: float32}
  booleans_are_counted:
    inputs: {x: [True, False, True]}
    expect: {values: 2, dtype: int32}
  opposite_infinities:
    inputs: {x: [inf, -inf, 1]}
  empty:
    inputs: {x: {shape: [0, 3]}}
  gradient:
    inputs: {x: [[1, 2, 3]]}
    expect:
      grad: {x: [[1, 1, 1]]}
