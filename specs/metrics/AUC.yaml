title: AUC is the area under the ROC or precision-recall curve, sampled at the thresholds
inputs:
  y: [[1, 0], [0, 1], [1, 1], [0, 0], [1, 0], [0, 1]]
  p: [[0.92, 0.33], [0.61, 0.77], [0.42, 0.86], [0.13, 0.56], [0.68, 0.22], [0.28, 0.17]]
  w: [1, 2, 0.5, 3, 1.5, 0.25]
params: {args: {}}
layers:
  metric: metrics.AUC(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.auc(y, p, w, **args)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {num_thresholds: 5, curve: PR}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.auc(y, p, **args)
  arguments:
    matrix:
      args:
        - {num_thresholds: 4, summation_method: minoring}
        - {num_thresholds: 4, summation_method: majoring, curve: PR}
        - {thresholds: [0.8, 0.3, 0.45]}
        - {num_thresholds: 5, from_logits: True}
        - {label_weights: [1, 3]}
        - {multi_label: True}
        - {multi_label: True, thresholds: [0.3, 0.45], curve: PR}
  restored_from_config:
    params: {args: {num_thresholds: 5, curve: PR}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.AUC(**args)))"}
  multi_label:
    params: {args: {multi_label: True, num_labels: 2, label_weights: [1, 3]}}
    also: [jit]
  scores_of_zero_and_one:
    inputs: {y: [1, 0, 1, 0, 1, 0], p: [0, 0, 0.5, 0.5, 1, 1]}
    params: {args: {num_thresholds: 3}}
  one_threshold_is_too_few:
    params: {args: {num_thresholds: 1}}
    call: metric(y, p, w)
    expect: {raises: ValueError}
  nan_weights:
    inputs: {w: [nan, nan, nan, nan, nan, nan]}
  in_float16:
    inputs: {labels: [0, 1, 1, 0, 1], scores: [0.1, 0.8, 0.3, 0.6, 0.9]}
    layers:
      halved: metrics.AUC(dtype="float16")
    call: halved(labels, scores)
    modes: [eager]
    expect: {values: 5 / 6, dtype: float16}
