title: stack joins tensors of one shape along a new axis
inputs:
  x: {shape: [null, 4, 5]}
  y: {shape: [null, 4, 5]}
params: {args: {axis: -2}}
call: ops.stack([x, y, y], **args)
reference: np.stack([x, y, y], **args)
cases:
  main:
    expect: {shape: [null, 4, 3, 5], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, y: numeric}}
  first_axis_with_nan:
    inputs: {x: [nan, 1], y: [inf, -inf]}
    params: {args: {}}
  scalars:
    inputs: {x: 1, y: 2}
    params: {args: {axis: -1}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {x: {shape: [2], dtype: int32}, y: {shape: [2], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  shapes_differ:
    inputs: {y: {shape: [null, 4, 1]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "same shape|must match|equal size"}}
