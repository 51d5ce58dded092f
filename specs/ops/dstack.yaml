title: dstack joins tensors along the third axis, which vectors and matrices are given first
since: "3.14"
inputs:
  x: {shape: [null, 3]}
  y: {shape: [null, 3, 4]}
call: ops.dstack([x, y])
reference: np.dstack([x, y])
cases:
  main:
    expect: {shape: [null, 3, 5], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, y: numeric}}
  vectors_with_nan:
    inputs: {x: [nan, 1, inf], y: [2, -inf, 3]}
  four_axes:
    inputs: {x: {shape: [2, 3, 1, 5]}, y: {shape: [2, 3, 3, 5]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {x: {shape: [2, 3], dtype: int32}, y: {shape: [2, 3], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  other_axes_differ:
    inputs: {x: {shape: [null, 5]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "same shape|shapes that differ|must match|must be equal"}}
