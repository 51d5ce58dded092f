title: MeanMetricWrapper is the weighted mean of what a function gives for each sample
python: custom.py
inputs:
  y: {shape: [5, 4]}
  p: {shape: [5, 4]}
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.MeanMetricWrapper(powered_error, power=3)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean((np.abs(p - y) ** 3).sum(-1), w)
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
    reference: (np.abs(p - y) ** 3).sum(-1).mean()
  masked_and_weighted:
    inputs:
      y: {shape: [2, 3, 4]}
      p: {shape: [2, 3, 4], mask: [[true, true, false], [true, false, false]]}
      w: {shape: [2, 3], range: [0.5, 2]}
    call: metric(y, p, w)
    reference: ref.metrics.mean((np.abs(p - y) ** 3).sum(-1), w * p_mask)
    also: [jit]
  restored_from_config:
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.MeanMetricWrapper(losses.huber, delta=0.25)))"}
    reference: ref.metrics.mean(scipy.special.huber(0.25, p - y), w)
  nan:
    inputs: {y: [[1], [2], [3]], p: [[nan], [1], [1]], w: [1, 2, 3]}
