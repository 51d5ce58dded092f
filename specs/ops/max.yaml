title: max gives the largest element along the axes, or `initial` if that goes further
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.max(x, **args)
reference: np.max(x, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  initial:
    params: {args: {axis: 1, initial: 0.5}}
  alias:
    call: ops.amax(x, **args)
    params: {args: {axis: 1, keepdims: True}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {x: [[1, nan, 2], [nan, 1, 2], [inf, -inf, 0], [inf, inf, inf], [-inf, -inf, -inf]]}
    params: {args: {axis: 1}}
  empty_with_initial:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0, initial: 2}}
    modes: [eager, symbolic]
  empty_without_initial:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager]
    expect: {raises: {type: Exception, match: "zero-size array|empty tensor"}}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
