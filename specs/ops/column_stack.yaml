title: column_stack makes columns of vectors, and joins anything else along the second axis
since: "3.16"
inputs:
  x: {shape: [null]}
  y: {shape: [null, 3]}
call: ops.column_stack([x, y])
reference: np.column_stack([x, y])
cases:
  main:
    expect: {shape: [null, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, y: numeric}}
  vectors_with_nan:
    inputs: {x: [nan, 1, inf], y: [2, -inf, 3]}
  three_axes:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 5, 4]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {x: {shape: [2], dtype: int32}, y: {shape: [2, 3], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  lengths_differ:
    inputs: {x: [1, 2, 3], y: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "same shape|shapes that differ|must match|must be equal"}}
