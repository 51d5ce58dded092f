title: The sparse result of one op can go into the next
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], sparse: true}
call: ops.square(ops.tanh(x))
reference: np.tanh(x) ** 2
expect: {storage: sparse}
