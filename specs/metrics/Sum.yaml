title: Sum is the weighted sum of every value so far
inputs:
  x: {shape: [5, 3]}
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.Sum()
steps:
  first_batch: metric.update_state(x[:2], w[:2])
  second_batch: metric(x[2:], w[2:])
reference: (x.T * w.T).sum()
modes: [eager]
cases:
  two_weighted_batches:
    also: [jit]
    expect: {shape: [], dtype: float32}
  weight_for_each_element:
    inputs: {w: {shape: [5, 3], range: [0.5, 2]}}
  unweighted_after_a_reset:
    steps:
      before: metric(x[:2], w[:2])
      reset: metric.reset_state()
      after: metric(x)
    reference: x.sum()
  earlier_result_stays_as_it_was:
    call: (metric(x[:2]), metric(x[2:]))
    reference: (x[:2].sum(), x.sum())
  integers:
    inputs: {x: {shape: [5, 3], dtype: int32}, w: {shape: [5], dtype: int32}}
    layers: {metric: metrics.Sum(dtype="int32")}
    expect: {dtype: int32}
  nan:
    inputs: {x: [nan, 1, 2], w: [1, 2, 3]}
