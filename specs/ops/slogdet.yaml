title: slogdet gives a determinant's sign and the logarithm of its size
since: "3.4"
inputs:
  x: [[1, 4, 0], [5, 2, 1], [0, -1, 3]]
call: ops.slogdet(x)
reference: tuple(np.linalg.slogdet(x))
expect: {dtype: float32}
cases:
  negative:
    expect: {grad: {x: np.linalg.inv(x).T}}
  unknown_batch:
    inputs: {x: {values: [[[2, 1], [1, 3]], [[0, 2], [4, 1]], [[1, 0], [0, 1]]], shape: [null, 2, 2]}}
    expect: {shape: [null]}
  singular:
    inputs: {x: [[1, 2], [2, 4]]}
    modes: [eager, symbolic]
  determinant_beyond_float32:
    inputs: {x: [[1e30, 0], [0, 1e30]]}
    modes: [eager, symbolic]
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    call: ops.slogdet(x)[1]
    modes: [eager, symbolic]
    expect: {values: nan}
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager]
    expect: {raises: {type: Exception, match: "square|n, n"}}
