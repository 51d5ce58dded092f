title: det gives the determinant of each matrix
since: "3.1"
inputs:
  x: {shape: [null, 4, 4]}
call: ops.linalg.det(x)
reference: np.linalg.det(x)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null], grad: {x: numeric}}
  row_swap_changes_the_sign:
    inputs: {x: [[0, 2, 0], [3, 0, 0], [0, 0, 5]]}
  singular:
    inputs: {x: [[1, 2], [2, 4]]}
    modes: [eager, symbolic]
  nan:
    inputs: {x: [[[nan, 1], [1, 2]], [[3, 1], [1, 2]]]}
    modes: [eager, symbolic]
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
