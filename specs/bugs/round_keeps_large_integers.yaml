title: round leaves an integer as it is, however large
inputs:
  x: {values: [16777217], dtype: int32}
call: ops.round(x)
expect: {dtype: int32, values: [16777217]}
