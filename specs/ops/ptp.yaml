title: ptp is the largest element less the smallest
since: "3.14"
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.ptp(x, **args)
reference: np.ptp(x, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {x: [[inf, -inf, 1], [inf, inf, inf], [1, nan, 2], [3, 1, 2]]}
    params: {args: {axis: 1}}
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
