title: BinaryCrossentropy is the weighted mean of the negative log-likelihood of binary labels
inputs:
  y: {shape: [5, 4], dtype: int32, range: [0, 1]}
  p: {shape: [5, 4], range: [0.1, 0.9]}
  w: {shape: [5], range: [0.5, 2]}
params: {args: {}}
layers:
  metric: metrics.BinaryCrossentropy(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean(ref.losses.binary(y, p, **args), w)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {from_logits: True, label_smoothing: 0.2}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.mean(ref.losses.binary(y, p, **args))
  masked:
    inputs:
      y: {shape: [2, 3, 4], dtype: int32, range: [0, 1]}
      p: {shape: [2, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: ref.metrics.mean(ref.losses.binary(y, p, **args), p_mask)
  nan:
    inputs: {y: [[1, 0], [0, 1], [1, 0]], p: [[nan, 0.5], [0.25, 0.75], [0.4, 0.6]], w: [1, 2, 3]}
  restored_from_config:
    params: {args: {from_logits: True, label_smoothing: 0.2}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.BinaryCrossentropy(**args)))"}
  float16:
    layers: {metric: "metrics.BinaryCrossentropy(**args, dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
