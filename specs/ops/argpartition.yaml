title: argpartition puts the kth smallest in its place, with no larger one before it
since: "3.4"
inputs:
  x: {shape: [null, 5, 7]}
params: {kth: 2, axis: -1}
# The order within each side is undefined, so the call sorts the positions before the kth.
call: >-
  (ops.take(ops.argpartition(x, kth, axis=axis), kth, axis=axis),
  ops.sort(ops.take(ops.argpartition(x, kth, axis=axis), [0, 1], axis=axis), axis=axis))
reference: >-
  (np.take(np.argsort(x, axis), kth, axis),
  np.sort(np.take(np.argsort(x, axis), [0, 1], axis), axis))
expect: {dtype: int32}
cases:
  axes:
    matrix: {axis: [-1, 1]}
  whole_numbers:
    inputs: {x: [[4, 10], [-1, 30], [5, -20], [3, 0], [2, 20]]}
    params: {axis: 0}
  flattened:
    params: {axis: None}
    modes: [eager, symbolic]
  is_a_permutation:
    call: ops.sort(ops.argpartition(x, 3))
    reference: np.broadcast_to(np.arange(7), x.shape)
    modes: [eager, symbolic]
    expect: {shape: [null, 5, 7]}
  several_kth:
    inputs: {x: [40, 10, 50, 30, 20]}
    call: ops.argpartition(x, (1, 3))
    modes: [eager, symbolic]
    expect: {values: [1, 4, 3, 0, 2]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [4, -1, 5, 3, 2]}
    modes: [eager, symbolic]
  nan_goes_last:
    inputs: {x: [nan, 2, 1]}
    call: ops.argpartition(x, 1)
    expect: {values: [2, 1, 0]}
