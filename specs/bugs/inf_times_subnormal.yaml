title: Infinity times a subnormal number is infinity
issue: https://github.com/keras-team/keras/issues/23129
inputs:
  a: [inf, 2]
  b: [1e-42, 3]
call: ops.multiply(a, b)
expect:
  values: [inf, 6]
