title: sparsemax projects logits onto the probability simplex along an axis
since: "3.8"
inputs:
  x: {shape: [null, 3, 4], range: [-1, 1]}
params: {axis: -1}
call: ops.sparsemax(x)
reference: ref.unary.sparsemax(x, axis)
cases:
  values:
    expect: {shape: [null, 3, 4], dtype: float32}
  edges:
    inputs: {x: [[2, 2, 2], [1000, 1000, -inf], [-50, -50.5, -60], [0, 5, 0]]}
  axis:
    params: {axis: -2}
    call: ops.sparsemax(x, axis=axis)
    also: [functional]
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  all_nan:
    inputs: {x: [[nan, nan, nan], [0, 0.5, 1]]}
    modes: [eager]
  nan:
    inputs: {x: [[nan, 1, 2], [0, 0.5, 1]]}
    modes: [eager]
    # Nothing defines the row that holds the NaN. The other row must not suffer.
    reference: null
    expect: {shape: [2, 3], holds: "np.abs(result[1] - [0, 0.25, 0.75]) < 1e-6"}
  large_logits:
    inputs: {x: [1e8, 0, 0]}
    modes: [eager]
  axis_out_of_range:
    call: ops.sparsemax(x, axis=3)
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range"}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-1, 1]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
