title: cholesky gives the triangular factor of a positive definite matrix
since: "3.1"
inputs:
  x:
    values: [[[4, 1, 0], [1, 5, 2], [0, 2, 3]], [[9, -3, 1], [-3, 4, 0], [1, 0, 2]]]
    shape: [null, 3, 3]
params: {args: {}}
call: ops.linalg.cholesky(x, **args)
reference: np.linalg.cholesky(x, **args)
expect: {dtype: float32}
cases:
  lower:
    expect: {shape: [null, 3, 3]}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: not positive definite}
  upper:
    params: {args: {upper: True}}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: not positive definite}
  # The input must stay symmetric, so the gradient is taken through a product that keeps it so.
  gram_matrix:
    inputs: {x: [[2, 1, 0], [-1, 3, 1], [0.5, 0, 2]]}
    call: ops.linalg.cholesky(ops.matmul(x, ops.transpose(x)))
    reference: np.linalg.cholesky(x @ x.T)
    modes: [eager, grad]
    expect: {grad: {x: numeric}}
  not_positive_definite:
    inputs: {x: [[1, 2], [2, 1]]}
    modes: [eager]
    expect: {raises: ValueError}
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    modes: [eager]
    expect: {raises: ValueError}
    known:
      - when: {backend: numpy, mode: eager}
        fails: raises
        match: nothing was raised
        because: np.linalg.cholesky lets NaN through, and this backend alone does not check the factor.
        cause: numpy-cholesky-accepts-nan
        severity: minor
        owner: keras
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan", targets: [numpy], modes: [eager], of: "raises", says: "float32 of shape [2, 2]"}
  - {case: "nan", targets: [numpy], modes: [eager], of: "result: output 0", says: "float32 [2, 2]", gives: [nan, 0, nan, nan]}
  - {case: ["lower", "upper"], targets: [numpy], modes: [traced], of: "raises", says: "ValueError: Cholesky decomposition failed: Matrix is not positive definite"}
