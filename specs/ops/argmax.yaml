title: argmax gives the position of the largest element, and the first of equals
inputs:
  x: [[1, 7, 7], [9, 2, 9]]
matrix:
  axis: [None, 0, -1]
call: ops.argmax(x, axis=axis)
reference: np.argmax(x, axis=axis)
expect: {dtype: int32}
