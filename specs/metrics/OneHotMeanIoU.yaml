title: OneHotMeanIoU is the mean intersection over union of all classes, for one-hot labels
inputs:
  y: [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0]]
  p: [[0.1, 0.6, 0.2, 0.15], [0.4, 0.1, 0.2, 0.3], [0.2, 0.4, 0.3, 0.1], [0.1, 0.2, 0.45, 0.3], [0.3, 0.05, 0.4, 0.2]]
  w: {values: [1, 2, 3, 1, 4], dtype: int32}
params: {args: {}}
layers:
  metric: metrics.OneHotMeanIoU(4, **args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.iou(y.argmax(-1), p.argmax(-1), w, range(4), args.get("ignore_class"))
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {ignore_class: 0}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.iou(y.argmax(-1), p.argmax(-1), 1, range(4), args.get("ignore_class"))
  sparse_predictions:
    inputs: {p: {values: [1, 3, 3, 2, 0], dtype: int32}}
    params: {args: {sparse_y_pred: True}}
    reference: ref.metrics.iou(y.argmax(-1), p, w, range(4))
  axis:
    inputs: {y: [[[0, 0, 1], [1, 1, 0], [0, 0, 0], [0, 0, 0]]], p: [[[0, 5, 4], [3, 1, 0], [1, 2, 1], [2, 0, 3]]]}
    params: {args: {axis: 1}}
    call: metric(y, p)
    reference: ref.metrics.iou(y.argmax(1), p.argmax(1), 1, range(4))
  fractional_weights:
    inputs: {w: {shape: [5], range: [0.1, 0.9]}}
  fractional_weights_in_float32:
    inputs: {w: {shape: [5], range: [0.1, 0.9]}}
    params: {args: {dtype: float32}}
  restored_from_config:
    params: {args: {ignore_class: 0}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.OneHotMeanIoU(4, **args)))"}
