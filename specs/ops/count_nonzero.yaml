title: count_nonzero counts the elements that are not zero
inputs:
  x: {values: [[[0, 1, 2, 0], [3, 0, 1, 0], [-1, 0, 4, 0]], [[0, 0, 0, 5], [1, 1, 0, 2], [0, 0, 0, 3]]], shape: [null, 3, 4]}
params: {args: {}}
call: ops.count_nonzero(x, **args)
reference: np.count_nonzero(x, **args)
expect: {dtype: int32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1)}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4]}
  matrix:
    inputs: {x: [[0, 1, 2], [3, 0, 4]]}
    params: {args: {axis: -2}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_counts:
    inputs: {x: [[nan, -0.0, 0], [inf, -inf, 0.25]]}
    params: {args: {axis: 1}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
