title: The moments of a bfloat16 tensor have the range of bfloat16
inputs:
  x: {values: [-512, 512], dtype: bfloat16}
call: ops.moments(x, [0])[1]
modes: [eager]
expect:
  values: 262144
