title: RootMeanSquaredError is the root of the mean squared error of all batches, not a mean of roots
inputs:
  y: {shape: [5, 4], range: [-2, 2]}
  p: {shape: [5, 4], range: [-2, 2]}
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.RootMeanSquaredError()
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: np.sqrt(ref.metrics.mean((y - p) ** 2, w))
modes: [eager]
cases:
  two_weighted_batches:
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: np.sqrt(ref.metrics.mean((y - p) ** 2))
  masked:
    inputs:
      y: {shape: [2, 3, 4], range: [-2, 2]}
      p: {shape: [2, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: np.sqrt(ref.metrics.mean((y - p) ** 2, p_mask))
  labels_without_the_last_axis:
    inputs: {y: [1, 2, 4], p: [[1.5], [2], [1]], w: [1, 2, 3]}
    reference: np.sqrt(ref.metrics.mean((y - p[:, 0]) ** 2, w))
  float16:
    layers: {metric: "metrics.RootMeanSquaredError(dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
  nan:
    inputs: {y: [[1, 0], [0, 1], [1, 0]], p: [[nan, 0.5], [0.25, 0.75], [0.4, 0.6]], w: [1, 2, 3]}
