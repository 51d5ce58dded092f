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
    known:
      - {rule: numpy_traces_on_blank_arrays, match: singular matrix}
  lower:
    call: ops.linalg.solve_triangular(a, b, lower=True)
    reference: np.linalg.solve(np.tril(a), b)
    known:
      - {rule: numpy_traces_on_blank_arrays, match: singular matrix}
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
    known:
      - when: {backend: numpy, mode: eager}
        fails: raises
        match: infs or NaNs
        because: The backend calls SciPy with its default `check_finite`, which refuses NaN.
        cause: numpy-linalg-refuses-nan
        severity: edge
        owner: keras
  rows_differ:
    inputs: {b: {shape: [4, 2]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: array must not contain infs or NaNs"}
  - {case: ["lower", "upper"], targets: [numpy], modes: [traced], of: "raises", says: "LinAlgError: singular matrix: resolution failed at diagonal 0"}
