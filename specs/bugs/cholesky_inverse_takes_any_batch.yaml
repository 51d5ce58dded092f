title: cholesky_inverse takes a batch whose size is not that of its matrices
since: "3.12"
inputs:
  x: [[[2, 0], [1, 3]], [[1, 0], [-2, 4]], [[3, 0], [1, 1]]]
call: ops.linalg.cholesky_inverse(x)
reference: np.linalg.inv(x @ x.mT)
modes: [eager]
