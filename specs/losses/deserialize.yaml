title: deserialize makes the loss that a name or a config describes
python: custom.py
inputs:
  y: {shape: [2, 3]}
  p: {shape: [2, 3]}
call: losses.deserialize(described)(y, p)
modes: [eager]
cases:
  name:
    params: {described: mean_absolute_error}
    reference: np.abs(y - p).mean(-1)
  config:
    params: {described: {class_name: Huber, config: {delta: 0.25, reduction: sum}}}
    reference: scipy.special.huber(0.25, y - p).mean(-1).sum()
    expect: {dtype: float32}
  custom_objects:
    call: 'losses.deserialize(losses.serialize(Cubic(reduction="sum")), custom_objects={"Cubic": Cubic})(y, p)'
    reference: (np.abs(y - p) ** 3).mean(-1).sum()
  unknown_class:
    params: {described: {class_name: NoSuchLoss, config: {}}}
    expect: {raises: {type: TypeError, match: Could not locate class}}
