title: softmax turns logits into probabilities along an axis, without overflow
inputs:
  x: {shape: [null, 3, 4], range: [-3, 3]}
params: {axis: -1}
call: ops.softmax(x)
reference: scipy.special.softmax(x, axis=axis)
cases:
  values:
    expect: {shape: [null, 3, 4], dtype: float32}
  edges:
    inputs: {x: [[1000, 1000, -inf], [-1000, -1001, -1200], [nan, 1, 2]]}
  axis:
    params: {axis: -2}
    call: ops.softmax(x, axis=axis)
    also: [functional]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  several_axes:
    matrix: {axis: [(0, 2), None]}
    call: ops.softmax(x, axis=axis)
    modes: [eager, symbolic]
  one_class:
    inputs: {x: [[-3], [50]]}
    modes: [eager, symbolic]
  axis_out_of_range:
    call: ops.softmax(x, axis=3)
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|in the range"}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
