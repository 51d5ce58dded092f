title: IoU is the mean intersection over union of the target classes
inputs:
  y: {values: [[0, 1], [2, 2], [1, 0], [2, 1], [0, 0]], dtype: int32}
  p: {values: [[0, 2], [2, 1], [1, 0], [2, 1], [1, 0]], dtype: int32}
  w: {values: [[1, 2], [3, 1], [2, 2], [1, 4], [3, 1]], dtype: int32}
params: {args: {}}
layers:
  metric: metrics.IoU(3, [0, 2], **args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.iou(y, p, w, [0, 2], args.get("ignore_class"))
modes: [eager]
laws:
  whole_weights: It takes a weight for each element of the target.
cases:
  two_weighted_batches:
    params: {args: {ignore_class: 1}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.iou(y, p, 1, [0, 2], args.get("ignore_class"))
  dense_scores:
    inputs: {y: {shape: [5, 3, 2]}, p: {shape: [5, 3, 2]}}
    params: {args: {sparse_y_true: False, sparse_y_pred: False, axis: 1}}
    reference: ref.metrics.iou(y.argmax(1), p.argmax(1), w, [0, 2])
  fractional_weights:
    inputs: {w: {shape: [5, 2], range: [0.1, 0.9]}}
  fractional_weights_in_float32:
    inputs: {w: {shape: [5, 2], range: [0.1, 0.9]}}
    params: {args: {dtype: float32}}
  target_class_out_of_range:
    layers: {metric: "metrics.IoU(3, [3])"}
    call: metric(y, p, w)
    expect: {raises: ValueError}
  restored_from_config:
    params: {args: {ignore_class: 1}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.IoU(3, [0, 2], **args)))"}
