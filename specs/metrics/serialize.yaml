title: serialize describes a metric well enough to make it again, without its state
inputs:
  y: [1, 0, 1, 0]
  p: [0.9, 0.4, 0.3, 0.1]
layers:
  metric: metrics.TruePositives(thresholds=0.2)
modes: [eager]
cases:
  names_the_class:
    call: ops.array(metrics.serialize(metric)["class_name"] == "TruePositives")
    expect: {values: true}
  leaves_out_the_state:
    steps:
      original: metric(y, p)
      copy: metrics.TruePositives(**metrics.serialize(metric)["config"])(y, p)
    expect: {values: 2, dtype: float32}
  function:
    call: metrics.deserialize(metrics.serialize(metrics.pearson_correlation))(y, p)
    reference: np.corrcoef(y, p)[0, 1]
