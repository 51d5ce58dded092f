title: A subclass of Metric keeps its variables between calls, and gets reset_state and the stateless methods
python: custom.py
inputs:
  y: {shape: [5, 3]}
  p: {shape: [5, 3]}
layers:
  metric: ColumnErrors()
steps:
  first_batch: metric.update_state(y[:2], p[:2])
  second_batch: metric(y[2:], p[2:])
reference: np.abs(p - y).sum(0)
modes: [eager]
cases:
  two_batches:
    also: [jit]
    expect: {dtype: float32, state: {metric: [np.abs(p - y).sum(0)]}}
  reset:
    steps:
      before: metric(y[:2], p[:2])
      reset: metric.reset_state()
      after: metric(y, p)
  stateless_update_leaves_the_variables:
    call: metric.stateless_result(metric.stateless_update_state([ops.ones(3)], y, p))
    reference: 1 + np.abs(p - y).sum(0)
    also: [jit]
    expect: {state: {metric: [[0, 0, 0]]}}
  stateless_reset_leaves_the_variables:
    steps:
      update: metric(y, p)
      stateless_reset: metric.stateless_reset_state()
    expect: {values: [0, 0, 0], state: {metric: [np.abs(p - y).sum(0)]}}
  nan:
    inputs: {y: [[1, 2, 3], [1, 2, 3], [0, 0, 0]], p: [[nan, 1, 1], [1, 1, 1], [1, 1, 1]]}
  update_state_is_abstract:
    layers: {metric: metrics.Metric()}
    call: metric.update_state(y, p)
    expect: {raises: NotImplementedError}
