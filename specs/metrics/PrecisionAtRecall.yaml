title: PrecisionAtRecall is the best precision among the thresholds whose recall reaches the target
inputs:
  y: [[1, 0], [0, 1], [1, 1], [0, 0], [1, 0], [0, 1]]
  p: [[0.92, 0.33], [0.61, 0.77], [0.42, 0.86], [0.13, 0.56], [0.68, 0.22], [0.28, 0.17]]
  w: [1, 2, 0.5, 3, 1.5, 0.25]
params: {target: 0.93, args: {}}
layers:
  metric: metrics.PrecisionAtRecall(target, **args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.best_rate("precision", "recall", target, y, p, w, **args)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {num_thresholds: 5}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.best_rate("precision", "recall", target, y, p, **args)
  arguments:
    matrix:
      args: [{}, {class_id: 0}, {class_id: 1}]
  lower_target:
    params: {target: 0.45}
  target_met_exactly:
    inputs: {y: [0, 1, 0, 1], p: [0.1, 0.4, 0.6, 0.9], w: [1, 1, 1, 1]}
    params: {target: 1.0}
  target_out_of_reach:
    inputs: {y: [0, 1, 1], p: [0.9, 0.2, 0.3], w: [1, 2, 3]}
    params: {args: {num_thresholds: 1}}
  target_above_one:
    params: {target: 1.5}
    call: metric(y, p, w)
    expect: {raises: ValueError}
  restored_from_config:
    params: {args: {num_thresholds: 5}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.PrecisionAtRecall(target, **args)))"}
  in_float16:
    inputs: {labels: [0, 1, 1, 0, 1], scores: [0.1, 0.8, 0.3, 0.6, 0.9]}
    layers:
      halved: metrics.PrecisionAtRecall(0.9, dtype="float16")
    call: halved(labels, scores)
    modes: [eager]
    expect: {values: 3 / 4, dtype: float16}
