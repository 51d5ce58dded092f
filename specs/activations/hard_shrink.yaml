title: hard_shrink keeps x where abs(x) exceeds the threshold, and is 0 otherwise
since: "3.7"
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
params: {threshold: 0.5}
call: activations.hard_shrink(x)
reference: np.where(np.abs(x) > threshold, x, 0)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -0.5, 0, 0.5, inf]}
  threshold:
    params: {threshold: 2.3}
    call: activations.hard_shrink(x, threshold=threshold)
    also: [functional]
  nan_falls_under_otherwise:
    inputs: {x: [nan, 2]}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
