title: abs drops the sign
inputs:
  x: [1, -2]
modes: eager
call: ops.abs(x)
expect:
  values: [1, 2]
