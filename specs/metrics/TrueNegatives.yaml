title: TrueNegatives is the total weight of the false labels not scored above each threshold
inputs:
  y: [[1, 0], [0, 1], [1, 1], [0, 0], [1, 0], [0, 1]]
  p: [[0.92, 0.33], [0.61, 0.77], [0.42, 0.86], [0.13, 0.56], [0.68, 0.22], [0.28, 0.17]]
  w: [1, 2, 0.5, 3, 1.5, 0.25]
params: {args: {}}
layers:
  metric: metrics.TrueNegatives(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.confusion(y, p, w, **args)["tn"]
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {thresholds: [0.7, 0.2, 0.4]}}
    also: [jit]
    expect: {shape: [3], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.confusion(y, p, **args)["tn"]
  weight_for_each_element:
    inputs: {w: {shape: [6, 2], range: [0.5, 2]}}
  score_on_a_threshold_is_negative:
    inputs: {y: [1, 0, 1, 0, 1, 0], p: [0, 0, 0.5, 0.5, 1, 1]}
    matrix:
      args: [{}, {thresholds: [0, 0.5, 1]}]
  threshold_above_one:
    params: {args: {thresholds: 1.5}}
    call: metric(y, p, w)
    expect: {raises: ValueError}
  nan_weights:
    inputs: {w: [nan, nan, nan, nan, nan, nan]}
  restored_from_config:
    params: {args: {thresholds: [0.7, 0.2, 0.4]}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.TrueNegatives(**args)))"}
  in_float16:
    inputs: {labels: [0, 1, 1, 0, 1], scores: [0.1, 0.8, 0.3, 0.6, 0.9]}
    layers:
      halved: metrics.TrueNegatives(dtype="float16")
    call: halved(labels, scores)
    modes: [eager]
    expect: {values: 1, dtype: float16}
