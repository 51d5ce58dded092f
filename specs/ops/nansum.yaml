title: nansum adds along the axes, and takes NaN for zero
since: "3.14"
inputs:
  x:
    values: [[[3, nan, 1, 8], [nan, 2, 7, -4], [5, 6, nan, 0.5]], [[-2, 9, 4, nan], [1.5, -3, nan, 2.5], [nan, -1, -6, 3.5]]]
    shape: [null, 3, 4]
params: {args: {}}
call: ops.nansum(x, **args)
reference: np.nansum(x, **args)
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
    inputs: {x: {shape: [2, 3]}}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    expect: {dtype: int32 if dtype == bool else dtype}
  nan_in_bfloat16:
    inputs: {x: {values: [3, nan, 1, 4], dtype: bfloat16}}
    modes: [eager, symbolic]
    expect: {dtype: bfloat16}
  all_nan_and_infinities:
    inputs: {x: [[nan, nan, nan], [inf, nan, 1], [inf, -inf, nan], [nan, 2, nan]]}
    params: {args: {axis: 1}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
