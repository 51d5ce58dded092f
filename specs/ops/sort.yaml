title: sort puts the elements along an axis in ascending order
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {}}
call: ops.sort(x, **args)
reference: np.sort(x, **args)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 3, 4], grad: {x: numeric}}
  axes:
    matrix:
      args: [{axis: -2}, {axis: None}]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, uint8, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  extreme_integers:
    inputs: {x: {values: [0, 2147483647, -2147483648, -1], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_and_infinities:
    inputs: {x: [inf, nan, 1, -inf]}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range"}}
