title: Accuracy is the weighted share of predictions that equal their labels
inputs:
  y: {shape: [5, 4], dtype: int32, range: [0, 2]}
  p: {shape: [5, 4], dtype: int32, range: [0, 2]}
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.Accuracy()
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean(y == p, w)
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
    reference: ref.metrics.mean(y == p)
  masked:
    inputs:
      y: {shape: [2, 3, 4], dtype: int32, range: [0, 2]}
      p: {shape: [2, 3, 4], dtype: int32, range: [0, 2], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: ref.metrics.mean(y == p, p_mask)
  nan_equals_nothing:
    inputs: {y: [nan, 1, 2], p: [nan, 1, nan], w: [1, 2, 4]}
  float16:
    layers: {metric: "metrics.Accuracy(dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
  nan_weight:
    inputs: {w: [1, nan, 1, 1, 1]}
