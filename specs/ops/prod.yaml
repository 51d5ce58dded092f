title: prod multiplies along the given axes
inputs:
  x: {shape: [null, 3, 4], range: [0.5, 1.5]}
params: {args: {}}
call: ops.prod(x, **args)
reference: np.prod(x, **args)
expect: {dtype: float32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1), keepdims: True}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int8, int32, bool]}
    inputs: {x: {shape: [2, 3]}}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    expect: {dtype: "int32 if dtype in (bool, int8) else dtype"}
  dtype_argument:
    inputs: {x: {values: [100000, 300000], dtype: int32}}
    params: {args: {dtype: float32}}
    modes: [eager, symbolic]
  gradient_at_zero:
    inputs: {x: [[2, 0, -3], [0, 0, 5]]}
    params: {args: {axis: 1}}
    modes: [eager, grad]
    expect: {grad: {x: [[0, -6, 0], [0, 0, 0]]}}
  nan_and_infinities:
    inputs: {x: [[inf, -1], [inf, 0], [nan, 0]]}
    params: {args: {axis: 1}}
  keepdims_without_axis:
    params: {args: {keepdims: True}}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|Invalid reduction dimension"}}
