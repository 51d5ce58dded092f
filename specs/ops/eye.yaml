title: eye has ones on one diagonal, in floatx unless a dtype is given
config: {floatx: float16}
call: ops.eye(2, 3, k=1)
expect:
  values: [[0, 1, 0], [0, 0, 1]]
  dtype: float16
