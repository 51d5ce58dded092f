title: leaky_relu is x above zero and negative_slope * x below
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
params: {negative_slope: 0.2}
call: ops.leaky_relu(x)
reference: np.where(x >= 0, x, negative_slope * x)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1e30, 0, 1e30, inf, nan]}
  negative_slope:
    params: {negative_slope: 0.6}
    call: ops.leaky_relu(x, negative_slope=negative_slope)
    also: [functional]
  slope_above_one:
    params: {negative_slope: 2.5}
    call: ops.leaky_relu(x, negative_slope=negative_slope)
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
