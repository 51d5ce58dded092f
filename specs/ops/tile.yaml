title: tile repeats the whole tensor along each axis
inputs:
  x: {shape: [null, 3, 4]}
params: {repeats: (1, 3, 2)}
call: ops.tile(x, repeats)
reference: np.tile(x, repeats)
cases:
  main:
    expect: {shape: [null, 9, 8], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  more_repeats_than_axes_with_nan:
    inputs: {x: [nan, inf, -inf]}
    params: {repeats: (4, 2)}
  fewer_repeats_than_axes:
    matrix: {repeats: [2, (3, 2)]}
    modes: [eager, symbolic]
  no_copies:
    params: {repeats: (1, 0, 2)}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
