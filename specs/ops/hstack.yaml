title: hstack joins tensors along the second axis, and vectors end to end
inputs:
  x: {shape: [null, 3, 4]}
  y: {shape: [null, 5, 4]}
call: ops.hstack([x, y])
reference: np.hstack([x, y])
cases:
  main:
    expect: {shape: [null, 8, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, y: numeric}}
  vectors_with_nan:
    inputs: {x: [nan, 1, inf], y: [2, -inf]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {x: {shape: [2, 3], dtype: int32}, y: {shape: [2, 1], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  other_axes_differ:
    inputs: {x: {shape: [null, 5, 3]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "same shape|shapes that differ|must match|must be equal"}}
