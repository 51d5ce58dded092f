title: squeeze removes axes of size 1
inputs:
  x: {shape: [null, 1, 3, 1, 1]}
params: {args: {axis: -2}}
call: ops.squeeze(x, **args)
reference: np.squeeze(x, **args)
cases:
  main:
    expect: {shape: [null, 1, 3, 1], dtype: float32, grad: {x: numeric}}
  several_axes:
    params: {args: {axis: (-1, 1)}}
    expect: {shape: [null, 3, 1]}
  all_axes_with_nan:
    inputs: {x: [[[nan], [inf], [-inf]]]}
    params: {args: {}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  axis_longer_than_one:
    params: {args: {axis: 2}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: "Cannot squeeze|not equal to one"}}
