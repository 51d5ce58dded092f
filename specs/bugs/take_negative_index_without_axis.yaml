title: Without an axis, take counts a negative position from the end of the flattened tensor
inputs:
  x: [[1, 2, 3], [4, 5, 6]]
call: ops.take(x, [-1])
modes: [eager]
expect:
  values: [6]
