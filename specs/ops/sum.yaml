title: sum adds along the given axes
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.sum(x, **args)
reference: np.sum(x, **args)
cases:
  axes:
    matrix:
      args: [{}, {axis: -1}, {axis: (0, 2), keepdims: True}]
  unknown_batch:
    params: {args: {axis: 1}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float32, float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: int32 if dtype == bool else dtype}
  nan_and_infinities:
    inputs: {x: [[inf, -inf, 1], [inf, 2, 1], [nan, 1, 2]]}
    params: {args: {axis: 1}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
