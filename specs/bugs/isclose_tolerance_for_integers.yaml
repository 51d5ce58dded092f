title: isclose applies its tolerance to integers
inputs:
  a: {values: [10, 10], dtype: int32}
  b: {values: [11, 14], dtype: int32}
call: ops.isclose(a, b, atol=2)
modes: [eager]
expect:
  values: [True, False]
