title: average divides the weighted sum by the sum of the weights
inputs:
  x: {shape: [null, 3, 4]}
  w: [1, 2, 5]
params: {axis: -2}
call: ops.average(x, axis=axis, weights=w)
reference: np.average(x, axis=axis, weights=w)
expect: {dtype: float32}
cases:
  weights_along_the_axis:
    expect: {shape: [null, 4], grad: {x: numeric, w: numeric}}
  weight_for_each_element:
    inputs: {w: {shape: [null, 3, 4], range: [1, 3]}}
    matrix: {axis: [None, (0, 2)]}
  no_weights:
    matrix: {axis: [None, 1]}
    call: ops.average(x, axis=axis)
    reference: np.average(x, axis=axis)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  nan_survives_zero_weight:
    inputs: {x: [[nan, 1, 2], [1, inf, 2], [1, 2, 3]], w: [0, 1, 3]}
    params: {axis: 1}
  weights_of_the_wrong_length:
    params: {axis: 2}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: "weights.* must (be consistent|have the same size)"}}
