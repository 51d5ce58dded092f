title: array_split cuts a tensor into parts whose sizes differ by one at most, the longer first
since: "3.13"
inputs:
  x: {shape: [null, 8, 4]}
params: {parts: 3, args: {axis: -2}}
call: ops.array_split(x, parts, **args)
reference: np.array_split(x, parts, **args)
cases:
  main:
    expect:
      dtype: float32
      outputs: [{shape: [null, 3, 4]}, {shape: [null, 3, 4]}, {shape: [null, 2, 4]}]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  first_axis_with_nan:
    inputs: {x: [[nan, 1], [2, inf], [3, 4], [5, -inf]]}
    params: {args: {}}
  more_parts_than_elements:
    inputs: {x: [1, 2]}
    params: {args: {}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  no_parts:
    params: {parts: 0}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: must be a positive integer}}
