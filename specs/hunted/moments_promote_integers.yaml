title: The moments of integers are floats
inputs:
  x: {values: [1, 2], dtype: int32}
call: ops.moments(x, [0])
reference: (np.mean(x), np.var(x))
expect: {dtype: float32}
modes: [eager, symbolic]
