title: SparseCategoricalAccuracy is the weighted share of samples whose best class is the labelled one
inputs:
  y: {values: [1, 3, 0, 2, 1], dtype: int32}
  p: [[0.1, 0.6, 0.2, 0.15], [0.4, 0.1, 0.2, 0.3], [0.2, 0.4, 0.3, 0.1], [0.1, 0.2, 0.45, 0.3], [0.3, 0.05, 0.4, 0.2]]
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.SparseCategoricalAccuracy()
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean(y == p.argmax(-1), w)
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
    reference: ref.metrics.mean(y == p.argmax(-1))
  masked:
    inputs:
      y: {values: [[1, 3, 0], [2, 1, 3]], dtype: int32}
      p: {shape: [2, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: ref.metrics.mean(y == p.argmax(-1), p_mask)
  function:
    call: metrics.sparse_categorical_accuracy(y, p)
    reference: 1.0 * (y == p.argmax(-1))
    expect: {dtype: float32}
  labels_with_a_last_axis_of_one:
    inputs: {y: [[1], [3], [0], [2], [1]]}
    reference: ref.metrics.mean(y[:, 0] == p.argmax(-1), w)
  many_classes_in_bfloat16:
    inputs: {y: {values: [257, 256], dtype: int32}}
    call: metric(y, ops.one_hot([256, 256], 300, dtype="bfloat16"))
    expect: {values: 0.5}
  nan_weight:
    inputs: {w: [1, nan, 1, 1, 1]}
  float16:
    layers: {metric: "metrics.SparseCategoricalAccuracy(dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
