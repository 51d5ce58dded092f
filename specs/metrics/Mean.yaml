title: Mean is the weighted mean of every value so far
inputs:
  x: {shape: [5, 3]}
  w: {shape: [5], range: [0.5, 2]}
layers:
  metric: metrics.Mean()
call: (metric(x[:2], w[:2]), metric(x[2:], w[2:]))
reference: (ref.metrics.mean(x[:2], w[:2]), ref.metrics.mean(x, w))
modes: [eager]
cases:
  two_weighted_batches:
    also: [jit]
    expect: {shape: [], dtype: float32}
  weight_for_each_element:
    inputs: {w: {shape: [5, 3], range: [0.5, 2]}}
  unweighted_after_a_reset:
    call: (metric(x[:2], w[:2]), metric.reset_state(), metric(x))[-1]
    reference: x.mean()
  scalars:
    call: (metric(3), metric(6, 2))
    reference: (np.array(3), np.array(5))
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
