title: take_along_axis picks from each row the elements at that row's own positions
inputs:
  x: {shape: [null, 5, 4]}
  at: {shape: [null, 3, 4], dtype: int32, range: [-5, 4]}
params: {args: {axis: -2}}
call: ops.take_along_axis(x, at, **args)
reference: np.take_along_axis(x, at, **args)
cases:
  main:
    expect: {shape: [null, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  broadcasts:
    inputs: {x: {shape: [1, 5, 4]}, at: {shape: [2, 3, 1], dtype: int32, range: [0, 4]}}
  flattened_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]], at: {values: [4, 0, -1], dtype: int32}}
    call: ops.take_along_axis(x, at)
    reference: x.ravel()[at]
  flattened:
    inputs: {at: {values: [27, 3], dtype: int32}}
    params: {args: {axis: None}}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [nan, inf, 1], at: {values: [1, 0, 2], dtype: int32}}
    params: {args: {axis: 0}}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  ranks_differ:
    inputs: {at: {values: [0, 1], dtype: int32}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: same number of dimensions}}
