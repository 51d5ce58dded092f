title: any is true where some element along the axes is nonzero
inputs:
  x:
    values: [[[0, 0, 0, 0], [1, 0, 0, 0], [0, 0, 2, 0]], [[0, 0, 0, 0], [0, 0, 0, 3], [0, 0, 0, 0]]]
    shape: [null, 3, 4]
params: {args: {}}
call: ops.any(x, **args)
reference: np.any(x, **args)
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
    inputs: {x: [[nan, 0], [0, -0.5], [-0.0, 0]]}
    params: {args: {axis: 1}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
