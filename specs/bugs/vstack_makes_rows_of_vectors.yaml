title: vstack stacks vectors as the rows of a matrix
inputs:
  x: [1, 2, 3]
  y: [4, 5, 6]
call: ops.vstack([x, y])
modes: [eager]
expect:
  values: [[1, 2, 3], [4, 5, 6]]
