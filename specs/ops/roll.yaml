title: roll shifts elements around an axis, or around the flattened tensor
inputs:
  x: {shape: [null, 5, 4]}
params: {shift: 2, args: {axis: -2}}
call: ops.roll(x, shift, **args)
reference: np.roll(x, shift, **args)
laws:
  axes_in_any_order: Each axis has its own shift.
cases:
  main:
    expect: {shape: [null, 5, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  several_axes_beyond_their_length:
    params: {shift: (-1, 7), args: {axis: (1, 2)}}
  flattened_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {args: {}}
  one_shift_for_several_axes:
    params: {shift: 1, args: {axis: (1, 2)}}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
