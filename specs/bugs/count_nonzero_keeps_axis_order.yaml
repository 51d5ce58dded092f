title: count_nonzero keeps the remaining axes in their order
inputs:
  x: [[[1], [1]], [[0], [0]]]
call: ops.count_nonzero(x, axis=2)
expect:
  values: [[1, 1], [0, 0]]
