title: cumprod gives running products, over the flattened input if there is no axis
inputs:
  x: {shape: [null, 3, 4], range: [0.5, 1.5]}
params: {args: {}}
call: ops.cumprod(x, **args)
reference: np.cumprod(x, **args)
expect: {dtype: float32}
cases:
  flattened:
    expect: {shape: [null]}
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 3, 4], grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 3]}}
    params: {args: {axis: 1}}
    modes: [eager, symbolic]
    expect: {dtype: int32 if dtype == bool else dtype}
  dtype_argument:
    inputs: {x: {values: [2000000000, 2000000000], dtype: int32}}
    params: {args: {dtype: float32}}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [[1, nan, 2], [inf, 1, -inf], [inf, 0, 2], [nan, nan, nan]]}
    params: {args: {axis: 1}}
  gradient_at_zero:
    inputs: {x: [2, 0, 3]}
    modes: [eager, grad]
    expect: {grad: {x: [1, 8, 0]}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|in the range"}}
