title: append joins two tensors along an axis, or flattens both first
inputs:
  x: {shape: [null, 3, 4]}
  y: {shape: [null, 5, 4]}
params: {args: {axis: -2}}
call: ops.append(x, y, **args)
reference: np.append(x, y, **args)
cases:
  main:
    expect: {shape: [null, 8, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric, y: numeric}}
  flattens_nan_and_infinities:
    inputs: {x: [[nan, 1], [2, inf]], y: [-inf, 3, 4]}
    params: {args: {}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {x: {shape: [2, 3, 4], dtype: int32}, y: {shape: [2, 5, 4], dtype: float16}}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  empty:
    inputs: {y: {shape: [null, 0, 4]}}
    modes: [eager, symbolic]
  other_axes_differ:
    params: {args: {axis: 2}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "same shape|shapes that differ|must match|must be equal"}}
