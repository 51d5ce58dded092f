title: deserialize makes the metric that a config describes
python: custom.py
inputs:
  y: {shape: [2, 3]}
  p: {shape: [2, 3]}
call: metrics.deserialize(described)(y, p)
modes: [eager]
cases:
  config:
    params: {described: {class_name: CosineSimilarity, config: {axis: 0}}}
    reference: ref.losses.cosine(y, p, axis=0).mean()
    expect: {dtype: float32}
  custom_objects:
    call: 'metrics.deserialize(metrics.serialize(ColumnErrors()), custom_objects={"ColumnErrors": ColumnErrors})(y, p)'
    reference: np.abs(y - p).sum(0)
  unknown_class:
    params: {described: {class_name: NoSuchMetric, config: {}}}
    expect: {raises: {type: TypeError, match: Could not locate class}}
