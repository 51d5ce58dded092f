title: argpartition ranks floats by their whole value, fraction included
inputs:
  x: [[0.9, 0.5, 0.1], [0.1, 0.9, 0.5]]
call: ops.argpartition(x, 1)
expect:
  values: [[2, 1, 0], [0, 2, 1]]
