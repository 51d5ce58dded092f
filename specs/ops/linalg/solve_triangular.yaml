title: solve_triangular solves with one triangle of a matrix, and ignores the other
since: "3.1"
inputs:
  a: [[4, 1, -2], [2, 5, 1], [3, -1, 3]]
  b: {shape: [3, 2], range: [1, 5]}
call: ops.linalg.solve_triangular(a, b)
reference: np.linalg.solve(np.triu(a), b)
expect: {dtype: float32}
cases:
  upper:
    expect: {grad: {a: numeric, b: numeric}}
  lower:
    call: ops.linalg.solve_triangular(a, b, lower=True)
    reference: np.linalg.solve(np.tril(a), b)
  batch_of_vectors:
    inputs:
      a: {values: [[[1, 2], [0, 4]], [[4, 1], [0, 2]], [[1, 1], [0, 5]]], shape: [null, 2, 2]}
      b: {values: [[1, 2], [3, -1], [2, 5]], shape: [null, 2]}
    reference: np.linalg.solve(a, b[..., None])[..., 0]
    modes: [eager, symbolic]
    expect: {shape: [null, 2]}
  nan:
    inputs: {b: [1, 2, nan]}
    modes: [eager, symbolic]
    except:
      - when: {backend: numpy, mode: eager}
        expect: {raises: {type: ValueError, match: infs or NaNs}}
        because: SciPy refuses NaN with an error that says so. Check with `ops.isfinite` first.
  rows_differ:
    inputs: {b: {shape: [4, 2]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
