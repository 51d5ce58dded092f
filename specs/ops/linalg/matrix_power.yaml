title: matrix_power multiplies a matrix by itself, or its inverse if n is negative
since: "3.16"
inputs:
  x:
    values: [[[2, 1, 0], [1, 3, 1], [0, -1, 1]], [[0, 2, 1], [1, 0, -1], [1, 1, 2]]]
    shape: [null, 3, 3]
params: {n: 3}
call: ops.linalg.matrix_power(x, n)
reference: np.linalg.matrix_power(x, n)
expect: {dtype: float32}
cases:
  cube:
    expect: {shape: [null, 3, 3], grad: {x: numeric}}
  negative:
    params: {n: -2}
  other_powers:
    matrix: {n: [0, 1, 6]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    params: {n: 2}
    modes: [eager, symbolic]
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
