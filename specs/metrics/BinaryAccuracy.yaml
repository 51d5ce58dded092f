title: BinaryAccuracy is the weighted share of predictions on the same side of the threshold as their labels
inputs:
  y: {shape: [5, 4], dtype: int32, range: [0, 1]}
  p: {shape: [5, 4], range: [0.1, 0.9]}
  w: {shape: [5], range: [0.5, 2]}
params: {args: {}}
layers:
  metric: metrics.BinaryAccuracy(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean(y == (p > args.get("threshold", 0.5)), w)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {threshold: 0.25}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.mean(y == (p > args.get("threshold", 0.5)))
  masked:
    inputs:
      y: {shape: [2, 3, 4], dtype: int32, range: [0, 1]}
      p: {shape: [2, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: ref.metrics.mean(y == (p > args.get("threshold", 0.5)), p_mask)
  function:
    call: ops.mean(metrics.binary_accuracy(y, p, threshold=0.7))
    reference: (y == (p > 0.7)).mean()
    expect: {dtype: float32}
  function_gives_floats:
    inputs: {y: [[1, 0], [0, 0], [1, 1]], p: [[0.9, 0.8], [0.1, 0.2], [0.3, 0.4]]}
    call: metrics.binary_accuracy(y, p)
    reference: y == (p > 0.5)
    modes: [eager]
    expect: {dtype: float32}
  nan_weight:
    inputs: {w: [1, nan, 1, 1, 1]}
  restored_from_config:
    params: {args: {threshold: 0.25}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.BinaryAccuracy(**args)))"}
  float16:
    layers: {metric: "metrics.BinaryAccuracy(**args, dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
