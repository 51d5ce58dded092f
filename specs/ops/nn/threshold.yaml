title: threshold keeps x above the threshold, and is default_value otherwise
since: "3.8"
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
params: {threshold: 0.5, default_value: -1.5}
call: ops.threshold(x, threshold, default_value)
reference: np.where(x > threshold, x, default_value)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, 0.5, 0.50001, inf]}
  negative_threshold:
    params: {threshold: -1, default_value: 9}
    also: [functional]
  nan_falls_under_otherwise:
    inputs: {x: [nan, 2]}
    modes: [eager]
  integers:
    inputs: {x: {values: [-3, 1, 2], dtype: int32}}
    params: {threshold: 1, default_value: 9}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
