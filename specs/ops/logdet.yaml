title: logdet is the logarithm of a positive definite matrix's determinant
since: "3.6"
inputs:
  x: [[4, 1, 0], [1, 5, 2], [0, 2, 3]]
call: ops.logdet(x)
reference: np.linalg.slogdet(x)[1]
expect: {dtype: float32}
cases:
  # The input must stay symmetric, so the gradient is taken through a product that keeps it so.
  gram_matrix:
    inputs: {x: [[2, 1, 0], [-1, 3, 1], [0.5, 0, 2]]}
    call: ops.logdet(ops.matmul(x, ops.transpose(x)))
    reference: np.linalg.slogdet(x @ x.T)[1]
    expect: {grad: {x: numeric}}
  matrix:
    modes: [eager, symbolic]
  unknown_batch:
    inputs: {x: {values: [[[2, 1], [1, 3]], [[5, 2], [2, 1.5]], [[1, 0], [0, 1]]], shape: [null, 2, 2]}}
    expect: {shape: [null]}
  determinant_beyond_float32:
    inputs: {x: [[1e30, 0], [0, 1e30]]}
    modes: [eager, symbolic]
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    modes: [eager, symbolic]
