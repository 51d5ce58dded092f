title: flipud reverses the first axis
since: "3.14"
inputs:
  x: {shape: [null, 3, 4]}
call: ops.flipud(x)
reference: x[::-1]
cases:
  main:
    expect: {shape: [null, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  vector_with_nan:
    inputs: {x: [nan, 1, inf, -inf]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  scalar:
    inputs: {x: 1}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|1 or more dimensions|>= 1-d"}}
