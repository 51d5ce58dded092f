title: vectorized_map applies a function to all slices of the first axis at once
inputs:
  x: {shape: [null, 4, 5]}
call: "ops.vectorized_map(lambda a: ops.sum(a * a, axis=0), x)"
reference: (x * x).sum(axis=1)
cases:
  main:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  list_with_nan:
    inputs: {x: [nan, inf, 1], y: [[1, 2], [3, 4], [5, 6]]}
    call: "ops.vectorized_map(lambda p: p[0] * p[1], [x, y])"
    reference: x[:, None] * y
  changes_the_dtype:
    call: "ops.vectorized_map(lambda a: a > 0, x)"
    reference: x > 0
    modes: [eager, symbolic]
    expect: {dtype: bool}
