title: FBetaScore is the harmonic mean of precision and recall, with recall weighted by beta squared
inputs:
  y: [[1, 0, 0], [0, 1, 1], [1, 1, 0], [0, 0, 1], [1, 0, 0]]
  p: [[0.7, 0.35, 0.1], [0.6, 0.4, 0.55], [0.2, 0.8, 0.45], [0.1, 0.25, 0.9], [0.35, 0.2, 0.5]]
  w: {shape: [5], range: [0.5, 2]}
params: {args: {}}
layers:
  metric: metrics.FBetaScore(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.f_score(y, p, w, **args)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {beta: 2.0, average: weighted, threshold: 0.3}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.f_score(y, p, **args)
  arguments:
    matrix:
      args: [{beta: 0.5}, {beta: 2.0, average: micro}, {beta: 2.0, average: macro}]
  restored_from_config:
    params: {args: {beta: 2.0, average: weighted, threshold: 0.3}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.FBetaScore(**args)))"}
  class_that_never_occurs_is_zero:
    inputs: {y: [[1, 0], [1, 0], [1, 0]], p: [[0.9, 0.1], [0.6, 0.4], [0.7, 0.3]], w: [1, 2, 3]}
  best_score_of_zero:
    inputs: {y: [[1, 0], [0, 1], [1, 0]], p: [[0, -9], [-2, -0.1], [-0.2, -1.5]], w: [1, 2, 3]}
    # By design a best score of zero is no prediction, so that a row of zeros does not predict every class.
    reference: ref.metrics.f_score(y, 1.0 * (p == p.max(-1, keepdims=True)) * (p != 0), w, threshold=0.5)
  beta_must_be_positive:
    params: {args: {beta: 0.0}}
    call: metric(y, p, w)
    expect: {raises: ValueError}
  float16:
    layers: {metric: "metrics.FBetaScore(**args, dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
  nan_weight:
    inputs: {w: [1, nan, 1, 1, 1]}
