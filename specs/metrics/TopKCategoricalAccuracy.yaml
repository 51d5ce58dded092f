title: TopKCategoricalAccuracy is the weighted share of samples whose one-hot label is among the k best classes
inputs:
  y: [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0]]
  p: [[0.1, 0.6, 0.2, 0.15], [0.4, 0.1, 0.2, 0.3], [0.2, 0.4, 0.3, 0.1], [0.1, 0.2, 0.45, 0.3], [0.3, 0.05, 0.4, 0.2]]
  w: {shape: [5], range: [0.5, 2]}
params: {args: {k: 2}}
layers:
  metric: metrics.TopKCategoricalAccuracy(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean(ref.metrics.in_top_k(y.argmax(-1), p, **args), w)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {k: 3}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.mean(ref.metrics.in_top_k(y.argmax(-1), p, **args))
  masked:
    inputs:
      y: [[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]], [[0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1]]]
      p: {shape: [2, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: ref.metrics.mean(ref.metrics.in_top_k(y.argmax(-1), p, **args), p_mask)
  function:
    call: metrics.top_k_categorical_accuracy(y, p, k=3)
    reference: ref.metrics.in_top_k(y.argmax(-1), p, 3)
    expect: {dtype: float32}
  ties_at_the_cut_all_count:
    inputs: {p: [[0.1, 0.2, 0.2, 0.5], [0.25, 0.25, 0.25, 0.25], [0.1, 0.4, 0.4, 0.1], [0, 0, 1, 0], [0.3, 0.3, 0.3, 0.1]]}
  top_five_by_default:
    inputs: {y: {values: [1, 2], dtype: int32}, p: [[0, 1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 4, 5, 6]]}
    params: {args: {}}
    call: metric(ops.one_hot(y, 7), p)
    expect: {values: 0.5}
  nan_weight:
    inputs: {w: [1, nan, 1, 1, 1]}
  restored_from_config:
    params: {args: {k: 3}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.TopKCategoricalAccuracy(**args)))"}
  float16:
    layers: {metric: "metrics.TopKCategoricalAccuracy(**args, dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
