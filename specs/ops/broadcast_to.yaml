title: broadcast_to repeats a tensor along new leading axes and along axes of size 1
inputs:
  x: {shape: [3, 1]}
params: {to: (2, 3, 4)}
call: ops.broadcast_to(x, to)
reference: np.broadcast_to(x, to)
cases:
  main:
    expect: {shape: [2, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf, 1]}
  integer_shape:
    inputs: {x: [7]}
    params: {to: 3}
    modes: [eager, symbolic]
  empty:
    params: {to: (3, 0)}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  incompatible:
    params: {to: (2, 4)}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast(ing| shape| together)|Incompatible shapes|must match the existing size"}}
