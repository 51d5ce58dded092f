title: vstack joins tensors along the first axis, and takes vectors as rows
inputs:
  x: {shape: [null, 3, 4]}
  y: {shape: [5, 3, 4]}
call: ops.vstack([x, y])
reference: np.vstack([x, y])
cases:
  main:
    expect: {shape: [null, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, y: numeric}}
  vectors_with_nan:
    inputs: {x: [nan, 1, inf], y: [2, -inf, 3]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {x: {shape: [2, 3], dtype: int32}, y: {shape: [1, 3], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  other_axes_differ:
    inputs: {x: {shape: [5, 3, 2]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "same shape|shapes that differ|must match|must be equal"}}
