title: A subclass of Metric keeps its variables between calls, and gets reset_state and the stateless methods
python: custom.py
inputs:
  y: {shape: [5, 3]}
  p: {shape: [5, 3]}
layers:
  metric: ColumnErrors()
call: (metric.update_state(y[:2], p[:2]), metric(y[2:], p[2:]))[-1]
reference: np.abs(p - y).sum(0)
modes: [eager]
cases:
  two_batches:
    also: [jit]
    expect: {dtype: float32, state: {metric: [np.abs(p - y).sum(0)]}}
  reset:
    call: (metric(y[:2], p[:2]), metric.reset_state(), metric(y, p))[-1]
  stateless_update_leaves_the_variables:
    call: metric.stateless_result(metric.stateless_update_state([ops.ones(3)], y, p))
    reference: 1 + np.abs(p - y).sum(0)
    also: [jit]
    expect: {state: {metric: [[0, 0, 0]]}}
  stateless_reset_leaves_the_variables:
    call: (metric(y, p), metric.stateless_reset_state())[-1]
    expect: {values: [0, 0, 0], state: {metric: [np.abs(p - y).sum(0)]}}
  nan:
    inputs: {y: [[1, 2, 3], [1, 2, 3], [0, 0, 0]], p: [[nan, 1, 1], [1, 1, 1], [1, 1, 1]]}
  update_state_is_abstract:
    layers: {metric: metrics.Metric()}
    expect: {raises: NotImplementedError}
