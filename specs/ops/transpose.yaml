title: transpose permutes the axes, and reverses them by default
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {axes: (1, 2, 0)}}
call: ops.transpose(x, **args)
reference: np.transpose(x, **args)
cases:
  main:
    expect: {shape: [3, 4, null], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  negative_axes:
    params: {args: {axes: (-1, 0, -2)}}
  reverses_with_nan:
    inputs: {x: [[[nan, 1, inf], [2, -inf, 3]]]}
    params: {args: {}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  repeated_axis:
    params: {args: {axes: (0, 1, 1)}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "permutation|repeated axis|duplicate dims"}}
