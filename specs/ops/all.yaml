title: all is true where every element along the axes is nonzero
inputs:
  x:
    values: [[[1, 2, 3, 4], [0, 1, 1, 2], [5, 1, 0, 1]], [[1, 1, 2, 1], [3, 1, 1, 0], [2, 1, 1, 7]]]
    shape: [null, 3, 4]
params: {args: {}}
call: ops.all(x, **args)
reference: np.all(x, **args)
expect: {dtype: bool}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    params: {args: {axis: -1}}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  nan_is_true:
    inputs: {x: [[nan, 1], [inf, -0.5], [-0.0, 1]]}
    params: {args: {axis: 1}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
