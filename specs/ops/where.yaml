title: where takes from one tensor where the condition holds, and from the other elsewhere
inputs:
  condition: [[True], [False]]
  a: [[1, 2, 3], [nan, nan, nan]]
  b: [-1, -inf, -3]
call: ops.where(condition, a, b)
expect:
  values: [[1, 2, 3], [-1, -inf, -3]]
  grad: {a: [[1, 1, 1], [0, 0, 0]], b: [1, 1, 1]}
