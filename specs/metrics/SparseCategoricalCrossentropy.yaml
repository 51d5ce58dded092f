title: SparseCategoricalCrossentropy is the weighted mean of the negative log-likelihood of class numbers
inputs:
  y: {values: [1, 3, 0, 2, 1], dtype: int32}
  p: {shape: [5, 4], range: [0.1, 0.9]}
  w: {shape: [5], range: [0.5, 2]}
params: {args: {}}
layers:
  metric: metrics.SparseCategoricalCrossentropy(**args)
steps:
  first_batch: metric.update_state(y[:2], p[:2], w[:2])
  second_batch: metric(y[2:], p[2:], w[2:])
reference: ref.metrics.mean(ref.losses.sparse(y, p, **args), w)
modes: [eager]
cases:
  two_weighted_batches:
    params: {args: {from_logits: True}}
    also: [jit]
    expect: {shape: [], dtype: float32}
  unweighted_after_a_reset:
    steps:
      before: metric(y[:2], p[:2], w[:2])
      reset: metric.reset_state()
      after: metric(y, p)
    reference: ref.metrics.mean(ref.losses.sparse(y, p, **args))
  masked:
    inputs:
      y: {values: [[1, 3, 0], [2, 1, 3]], dtype: int32}
      p: {shape: [2, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}
    call: metric(y, p)
    reference: ref.metrics.mean(ref.losses.sparse(y, p, **args), p_mask)
  axis:
    inputs: {y: {shape: [5, 4], dtype: int32, range: [0, 2]}, p: {shape: [5, 3, 4], range: [0.1, 0.9]}}
    params: {args: {axis: 1}}
    except: [{rule: tensorflow_needs_classes_last, step: first_batch}, tensorflow_needs_classes_last]
  ignore_class_weighted:
    params: {args: {ignore_class: 1}}
    reference: ref.metrics.mean(ref.losses.sparse(y, p), w * (y != 1))
  ignore_class_unweighted:
    params: {args: {ignore_class: 1}}
    call: metric(y, p)
    reference: ref.metrics.mean(ref.losses.sparse(y, p), y != 1)
  nan:
    inputs: {y: [0, 1, 0], p: [[nan, 0.5], [0.25, 0.75], [0.4, 0.6]], w: [1, 2, 3]}
  restored_from_config:
    params: {args: {from_logits: True}}
    layers: {metric: "metrics.deserialize(metrics.serialize(metrics.SparseCategoricalCrossentropy(**args)))"}
  float16:
    layers: {metric: "metrics.SparseCategoricalCrossentropy(**args, dtype='float16')"}
    # Each running total rounds to 11 bits.
    expect: {dtype: float16, tolerance: {rtol: 5e-3, atol: 2e-3}}
