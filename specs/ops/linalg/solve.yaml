title: solve finds x such that a @ x is b
since: "3.1"
inputs:
  a: [[4, 1, 0], [2, 5, 1], [0, -1, 3]]
  b: {shape: [3, 2], range: [1, 5]}
call: ops.linalg.solve(a, b)
reference: np.linalg.solve(a, b)
expect: {dtype: float32}
cases:
  columns:
    expect: {grad: {a: numeric, b: numeric}}
  batch_of_vectors:
    inputs:
      a: {values: [[[0, 2], [3, 1]], [[4, 1], [-1, 2]], [[1, 1], [0, 5]]], shape: [null, 2, 2]}
      b: {values: [[1, 2], [3, -1], [2, 5]], shape: [null, 2]}
    reference: np.linalg.solve(a, b[..., None])[..., 0]
    expect: {shape: [null, 2]}
  nan_stays_in_its_column:
    inputs: {b: [[nan, 1], [2, 3], [1, 5]]}
    modes: [eager, symbolic]
  rows_differ:
    inputs: {b: {shape: [4, 2]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
