title: argsort gives the positions that put the elements in ascending order
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.argsort(x, **args)
reference: np.argsort(x, **args)
expect: {dtype: int32}
cases:
  unknown_batch:
    expect: {shape: [null, 3, 4]}
  axes:
    matrix:
      args: [{axis: -2}, {axis: None}]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [4, -1, 5, 3]}
    modes: [eager, symbolic]
  booleans:
    inputs: {x: [true, false]}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [inf, nan, 1, -inf]}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range"}}
