title: get turns a name, a config or a callable into a metric
inputs:
  y: [1, 0, 1, 0]
  p: [0.9, 0.4, 0.3, 0.1]
call: metrics.get(identifier)(y, p)
modes: [eager]
cases:
  name:
    matrix: {identifier: [MeanSquaredError, mean_squared_error, mse]}
    reference: ((y - p) ** 2).mean()
    expect: {dtype: float32}
  config:
    params: {identifier: {class_name: Precision, config: {thresholds: 0.2}}}
    reference: 2 / 3
  instance:
    call: metrics.get(metrics.Recall(thresholds=0.2))(y, p)
    expect: {values: 1}
  none:
    call: ops.array(metrics.get(None) is None)
    expect: {values: true}
  unknown_name:
    params: {identifier: no_such_metric}
    expect: {raises: ValueError}
