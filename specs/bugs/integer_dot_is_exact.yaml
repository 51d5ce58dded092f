title: a dot product of integers is exact while it fits in their dtype
inputs:
  x: {values: [4097], dtype: int32}
call: ops.dot(x, x)
expect:
  values: 16785409
