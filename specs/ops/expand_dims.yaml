title: expand_dims inserts axes of size 1 at the given positions of the result
inputs:
  x: {shape: [null, 3, 4]}
params: {axis: -2}
call: ops.expand_dims(x, axis)
reference: np.expand_dims(x, axis)
cases:
  main:
    expect: {shape: [null, 3, 1, 4], dtype: float32, grad: {x: numeric}}
  several_axes:
    params: {axis: (3, 0, -1)}
    expect: {shape: [1, null, 3, 1, 4, 1]}
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf]}
    params: {axis: 1}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  axis_out_of_range:
    params: {axis: 4}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: out of bounds}}
