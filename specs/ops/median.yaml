title: median gives the middle element, or the mean of the middle two
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.median(x, **args)
reference: np.median(x * 1.0, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan:
    inputs: {x: [[nan, 1, 2, 3, 4], [5, 1, 2, 3, nan], [5, 1, 4, 2, 3]]}
    params: {args: {axis: 1}}
  infinities:
    inputs: {x: [[inf, -inf, 1], [inf, 2, 1]]}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
  keepdims_without_axis:
    params: {args: {keepdims: True}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
