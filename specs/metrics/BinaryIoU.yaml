title: BinaryIoU is the intersection over union of predictions cut at the threshold
inputs:
  y: [[1, 0], [0, 1], [1, 1], [0, 0], [1, 0], [0, 1]]
  p: [[0.92, 0.33], [0.61, 0.77], [0.42, 0.86], [0.13, 0.56], [0.68, 0.22], [0.28, 0.17]]
  w: {shape: [6, 2], dtype: int32, range: [1, 4]}
params: {args: {}}
layers:
  metric: metrics.BinaryIoU(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.iou(y, p >= args.get("threshold", 0.5), w, args.get("target_class_ids", [0, 1]))
modes: [eager]
laws:
  whole_weights: It takes a weight for each element of the target.
cases:
  two_weighted_batches:
    params: {args: {target_class_ids: [1], threshold: 0.3}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.iou(y, p >= args.get("threshold", 0.5), 1, args.get("target_class_ids", [0, 1]))
  fractional_weights:
    inputs: {w: {shape: [6, 2], range: [0.1, 0.9]}}
  fractional_weights_in_float32:
    inputs: {w: {shape: [6, 2], range: [0.1, 0.9]}}
    params: {args: {dtype: float32}}
  score_on_the_threshold_is_positive:
    inputs: {y: [1, 0, 1], p: [0.5, 0.25, 0.75], w: {values: [1, 2, 3], dtype: int32}}
  restored_from_config:
    params: {args: {target_class_ids: [1], threshold: 0.3}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.BinaryIoU(**args)))"}
