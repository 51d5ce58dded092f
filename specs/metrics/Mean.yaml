title: Mean is the weighted mean of every value so far
inputs:
  x: {shape: [5, 3]}
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.Mean()
steps:
  first_batch:
    call: metric(x[:2], w[:2])
    reference: ref.metrics.mean(x[:2], w[:2])
  second_batch:
    call: metric(x[2:], w[2:])
    reference: ref.metrics.mean(x, w)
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
    reference: x.mean()
  scalars:
    steps:
      unweighted: {call: metric(3), expect: {values: 3}}
      weighted: {call: 'metric(6, 2)', expect: {values: 5}}
  earlier_result_stays_as_it_was:
    call: (metric(x[:2]), metric(x[2:]))
    reference: (x[:2].mean(), x.mean())
  zero_before_any_value:
    call: metric.result()
    expect: {values: 0}
  integers:
    inputs: {x: {shape: [5, 3], dtype: int32}}
    expect: {dtype: float32}
  float16:
    layers: {metric: metrics.Mean(dtype="float16")}
    expect: {dtype: float16}
  nan_and_infinity:
    inputs: {x: [inf, 1, nan], w: [1, 2, 3]}
