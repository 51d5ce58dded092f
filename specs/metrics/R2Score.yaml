title: R2Score is the share of the variance of the labels that the predictions explain
inputs:
  y: {shape: [5, 3], range: [-2, 2]}
  p: {shape: [5, 3]}
  w: {shape: [5], range: [0.5, 2]}
params: {args: {}}
layers:
  metric: metrics.R2Score(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.r2(y, p, w, **args)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {class_aggregation: variance_weighted_average}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.r2(y, p, **args)
  arguments:
    matrix:
      args: [{class_aggregation: None}]
  adjusted:
    params: {args: {num_regressors: 2}}
    also: [jit]
  labels_far_from_zero:
    inputs: {y: [[10001], [10002], [10004]], p: [[10001.5], [10002], [10003]], w: [1, 1, 1]}
    # A two-pass variance in float32 is good to about 1e-3 at this offset.
    expect: {tolerance: {rtol: 1e-2, atol: 0}}
  unknown_aggregation:
    params: {args: {class_aggregation: median}}
    call: metric(y, p, w)
    expect: {raises: ValueError}
  nan:
    inputs: {y: [[1, 0], [0, 1], [1, 0]], p: [[nan, 0.5], [0.25, 0.75], [0.4, 0.6]], w: [1, 2, 3]}
  restored_from_config:
    params: {args: {class_aggregation: variance_weighted_average}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.R2Score(**args)))"}
