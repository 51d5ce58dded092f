title: diagonal reads the diagonals of two axes into a new last axis
inputs:
  x: {shape: [null, 3, 4, 5]}
params: {args: {offset: -3, axis1: 3, axis2: 1}}
call: ops.diagonal(x, **args)
reference: np.diagonal(x, **args)
cases:
  main:
    expect: {shape: [null, 4, 2], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  nan_off_the_diagonal_is_ignored:
    inputs: {x: [[nan, inf, 1], [nan, 2, -inf]]}
    params: {args: {}}
  negative_axes:
    params: {args: {offset: 2, axis1: -2, axis2: -1}}
  offset_beyond_the_matrix:
    inputs: {x: {shape: [3, 4]}}
    params: {args: {offset: 5}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  one_axis_twice:
    params: {args: {axis1: 1, axis2: 1}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: cannot be the same}}
