title: swapaxes exchanges two axes
inputs:
  x: {shape: [null, 3, 4, 5]}
params: {first: 1, second: -1}
call: ops.swapaxes(x, first, second)
reference: np.swapaxes(x, first, second)
cases:
  main:
    expect: {shape: [null, 5, 4, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  nan_and_infinities:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {first: -1, second: 0}
  one_axis_twice:
    params: {first: 3}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  axis_out_of_range:
    params: {first: 4}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range"}}
