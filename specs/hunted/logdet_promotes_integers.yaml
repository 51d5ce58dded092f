title: logdet of a matrix of integers is a float
since: "3.6"
inputs:
  x: {values: [[2, 1], [1, 2]], dtype: int32}
call: ops.logdet(x)
reference: np.log(3)
expect: {dtype: float32}
modes: [eager, symbolic]
