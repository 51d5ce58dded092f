title: relu is max(x, 0), with an optional slope, ceiling and threshold
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.relu(x)
reference: np.maximum(x, 0)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1e-30, 0, 1e-30, inf, nan]}
  all_arguments:
    call: activations.relu(x, negative_slope=0.3, max_value=3, threshold=0.5)
    reference: np.where(x > 0.5, np.minimum(x, 3), 0.3 * (x - 0.5))
    also: [functional]
    expect: {grad: {x: numeric}}
  negative_slope:
    call: activations.relu(x, negative_slope=0.3)
    reference: np.where(x > 0, x, 0.3 * x)
    modes: [eager, symbolic]
  max_value:
    matrix: {ceiling: [0, 2, 6]}
    call: activations.relu(x, max_value=ceiling)
    reference: np.clip(x, 0, ceiling)
    modes: [eager, symbolic]
  threshold_itself_is_zeroed:
    call: activations.relu(x, threshold=2.5)
    reference: np.where(x > 2.5, x, 0)
    modes: [eager, symbolic]
  negative_threshold_with_ceiling:
    call: activations.relu(x, max_value=3, threshold=-1)
    reference: np.where(x > -1, np.minimum(x, 3), 0)
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
