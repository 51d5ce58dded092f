title: flip reverses the given axes, or all of them
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {axis: -2}}
call: ops.flip(x, **args)
reference: np.flip(x, **args)
cases:
  main:
    expect: {shape: [null, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  several_axes:
    params: {args: {axis: (0, -1)}}
  all_axes_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {args: {}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range"}}
