title: A symbolic squeeze removes a named axis whose size is not yet known
inputs:
  x: {values: [[1, 2, 3]], shape: [null, 3]}
call: ops.squeeze(x, axis=0)
expect: {values: [1, 2, 3], shape: [3]}
modes: [eager, symbolic]
