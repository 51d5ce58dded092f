title: fliplr reverses the second axis
since: "3.14"
inputs:
  x: {shape: [null, 3, 4]}
call: ops.fliplr(x)
reference: x[:, ::-1]
cases:
  main:
    expect: {shape: [null, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  nan_and_infinities:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  vector:
    inputs: {x: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|2 or more dimensions|>= 2-d"}}
