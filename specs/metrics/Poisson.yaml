title: Poisson is the weighted mean of prediction - label * log(prediction)
inputs:
  y: {shape: [5, 4], dtype: int32, range: [0, 2]}
  p: {shape: [5, 4], range: [0.5, 3]}
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.Poisson()
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean(p - y * np.log(p), w)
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
    reference: ref.metrics.mean(p - y * np.log(p))
  masked:
    inputs:
      y: {shape: [2, 3, 4], dtype: int32, range: [0, 2]}
      p: {shape: [2, 3, 4], range: [0.5, 3], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: ref.metrics.mean(p - y * np.log(p), p_mask)
  nan:
    inputs: {y: [[1, 0], [0, 1], [1, 0]], p: [[nan, 0.5], [0.25, 0.75], [0.4, 0.6]], w: [1, 2, 3]}
  float16:
    layers: {metric: "metrics.Poisson(dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
