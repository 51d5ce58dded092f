title: solve finds x such that a @ x is b
inputs:
  a: [[4, 1, 0], [2, 5, 1], [0, -1, 3]]
  b: {shape: [3, 2], range: [1, 5]}
call: ops.linalg.solve(a, b)
reference: np.linalg.solve(a, b)
known:
  - {rule: numpy_traces_on_blank_arrays, match: Singular matrix}
