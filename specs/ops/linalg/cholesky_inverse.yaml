title: cholesky_inverse inverts a positive definite matrix, given its Cholesky factor
since: "3.12"
inputs:
  x: [[2, 0, 0], [1, 3, 0], [-1, 0.5, 1.5]]
call: ops.linalg.cholesky_inverse(x)
reference: np.linalg.inv(x @ x.mT)
expect: {dtype: float32}
cases:
  lower:
    call: ops.linalg.cholesky_inverse(ops.tril(x))
    reference: np.linalg.inv(np.tril(x) @ np.tril(x).T)
    expect: {grad: {x: numeric}}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: singular matrix}
  upper:
    inputs: {x: [[2, 1, -1], [0, 3, 0.5], [0, 0, 1.5]]}
    call: ops.linalg.cholesky_inverse(x, upper=True)
    reference: np.linalg.inv(x.T @ x)
    known:
      - {rule: numpy_traces_on_blank_arrays, match: singular matrix}
  unknown_batch:
    inputs: {x: {values: [[[2, 0], [1, 3]], [[1, 0], [-2, 4]]], shape: [null, 2, 2]}}
    modes: [eager, symbolic]
    expect: {shape: [null, 2, 2]}
    known:
      - when: {backend: [jax, numpy], mode: eager}
        fails: shape
        because: The backend solves against one unbatched identity matrix, which is then read as a batch of vectors.
        cause: cholesky-inverse-misreads-batch
        severity: serious
        owner: keras
  nan:
    inputs: {x: [[2, 0], [1, nan]]}
    modes: [eager, symbolic]
    expect: {values: [[nan, nan], [nan, nan]]}
    known:
      - when: {backend: numpy, mode: eager}
        fails: raises
        match: infs or NaNs
        because: The backend calls SciPy with its default `check_finite`, which refuses NaN.
        cause: numpy-linalg-refuses-nan
        severity: edge
        owner: keras
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: Cholesky inverse failed: array must not contain infs or NaNs"}
  - {case: "unknown_batch", targets: [jax, numpy], modes: [eager], of: "shape: output 0", says: "float32 [2, 2]", gives: [0.25, -0.08333334, -0.08333334, 0.09027778]}
  - {case: ["lower", "upper"], targets: [numpy], modes: [traced], of: "raises", says: "ValueError: Cholesky inverse failed: singular matrix: resolution failed at diagonal 0"}
