title: lu_factor of no matrices gives no factors
since: "3.1"
inputs:
  x: {shape: [0, 2, 2]}
call: ops.linalg.lu_factor(x)[0]
expect: {shape: [0, 2, 2]}
modes: [eager]
