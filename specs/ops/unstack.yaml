title: unstack gives the slices of an axis, without that axis
inputs:
  x: {shape: [null, 3, 4]}
call: ops.unstack(x, axis=-2)
reference: list(np.moveaxis(x, 1, 0))
cases:
  main:
    expect: {shape: [null, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  first_axis_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    call: ops.unstack(x)
    reference: list(x)
  num_gives_an_unknown_length:
    call: ops.unstack(x, num=2)
    reference: list(x)
    modes: [eager, symbolic]
    expect: {shape: [3, 4]}
  unknown_length_without_num:
    call: ops.unstack(x)
    modes: [symbolic]
    expect: {raises: ValueError}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
