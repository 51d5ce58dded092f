title: map applies a function to each slice of the first axis, and stacks the results
since: "3.4"
inputs:
  x: {shape: [3, 4, 5]}
call: "ops.map(lambda a: ops.sum(a * a, axis=0), x)"
reference: (x * x).sum(axis=1)
cases:
  main:
    expect: {shape: [3, 5], dtype: float32, grad: {x: numeric}}
  unknown_batch:
    inputs: {x: {shape: [null, 4, 5]}}
    modes: [symbolic, traced]
    expect: {shape: [null, 5]}
  nested_with_nan:
    inputs: {x: [nan, inf, 1], y: [[1, 2], [3, 4], [5, 6]]}
    call: "ops.map(lambda p: {'a': p[0] * p[1], 'b': -p[0]}, (x, y))"
    reference: (x[:, None] * y, -x)
    modes: [eager, symbolic]
  changes_the_dtype:
    call: "ops.map(lambda a: a > 0, x)"
    reference: x > 0
    modes: [eager, symbolic]
    expect: {dtype: bool}
