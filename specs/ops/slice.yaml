title: slice cuts out a block of a fixed shape, whose start may be a tensor
inputs:
  x: {shape: [4, 6]}
call: ops.slice(x, (1, 2), (2, 3))
reference: x[1:3, 2:5]
cases:
  main:
    expect: {shape: [2, 3], dtype: float32, grad: {x: numeric}}
  tensor_start:
    inputs: {start: {values: [1, 2], dtype: int32}}
    call: ops.slice(x, start, (2, 3))
  nan_and_infinities:
    inputs: {x: [1, nan, inf, 2]}
    call: ops.slice(x, [1], [2])
    reference: x[1:3]
    modes: [eager, symbolic]
  minus_one_takes_the_rest:
    call: ops.slice(x, (1, 2), (-1, 3))
    reference: x[1:, 2:5]
    modes: [eager, symbolic]
  empty:
    call: ops.slice(x, (1, 2), (0, 3))
    reference: x[1:1, 2:5]
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
