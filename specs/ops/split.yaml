title: split cuts a tensor into equal parts, or at the given positions
inputs:
  x: {shape: [null, 6, 2]}
matrix:
  where: [3, [1, 4]]
call: ops.split(x, where, axis=1)
reference: np.split(x, where, axis=1)
