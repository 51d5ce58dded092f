title: solve finds x such that a @ x is b
inputs:
  a: [[4, 1, 0], [2, 5, 1], [0, -1, 3]]
  b: {shape: [3, 2], range: [1, 5]}
call: ops.linalg.solve(a, b)
reference: np.linalg.solve(a, b)
known:
  - when: {backend: numpy, mode: traced}
    fails: raises
    match: Singular matrix
    because: Shape inference runs the op on an uninitialised matrix, which may be singular.
