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
  upper:
    inputs: {x: [[2, 1, -1], [0, 3, 0.5], [0, 0, 1.5]]}
    call: ops.linalg.cholesky_inverse(x, upper=True)
    reference: np.linalg.inv(x.T @ x)
  unknown_batch:
    inputs: {x: {values: [[[2, 0], [1, 3]], [[1, 0], [-2, 4]]], shape: [null, 2, 2]}}
    modes: [eager, symbolic]
    expect: {shape: [null, 2, 2]}
  nan:
    inputs: {x: [[2, 0], [1, nan]]}
    modes: [eager, symbolic]
    expect: {values: [[nan, nan], [nan, nan]]}
    except:
      - when: {backend: numpy, mode: eager}
        expect: {raises: {type: ValueError, match: infs or NaNs}}
        because: SciPy refuses NaN with an error that says so. Check with `ops.isfinite` first.
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
