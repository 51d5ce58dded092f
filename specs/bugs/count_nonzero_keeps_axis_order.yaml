title: count_nonzero keeps the remaining axes in their order
inputs:
  x: [[[1], [1]], [[0], [0]]]
call: ops.count_nonzero(x, axis=2)
expect:
  values: [[1, 1], [0, 0]]
known:
  - when: {backend: torch, mode: [eager, jit]}
    fails: values
    because: The backend transposes the counts, which no shape check sees when the result is square.
