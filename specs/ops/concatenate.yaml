title: concatenate joins tensors along an existing axis
inputs:
  x: {shape: [null, 3, 4]}
  y: {shape: [null, 5, 4]}
params: {args: {axis: -2}}
call: ops.concatenate([x, y, x], **args)
reference: np.concatenate([x, y, x], **args)
cases:
  main:
    expect: {shape: [null, 11, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, y: numeric}}
  first_axis_with_nan:
    inputs: {x: [[nan, 1, inf]], y: [[2, -inf, 3], [4, 5, 6]]}
    params: {args: {}}
  along_unknown_axis:
    inputs: {y: {shape: [5, 3, 4]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
    expect: {shape: [null, 3, 4]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {x: {shape: [2, 3, 4], dtype: int32}, y: {shape: [2, 5, 4], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  empty:
    inputs: {y: {shape: [null, 0, 4]}}
    modes: [eager, symbolic]
  other_axes_differ:
    params: {args: {axis: 2}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "same shape|shapes that differ|must match|must be equal"}}
