title: nonzero gives the positions of the elements that are not zero, one tensor per axis
inputs:
  x: [[0, 2, 0], [3, 0, 4]]
call: list(ops.nonzero(x))
reference: np.nonzero(x)
modes: [eager]
