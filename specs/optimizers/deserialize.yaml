title: deserialize makes an optimizer that steps as the serialized one would from its start
python: custom.py
inputs: {w0: {shape: [2, 3]}, gw: {shape: [5, 2, 3]}}
layers:
  w: keras.Variable(w0, name="w")
define:
  after: ref.optimizers.run("SGD", dict(w=w0), [gw], learning_rate=0.3, momentum=0.7)
steps:
  update:
    repeat: {t: [0, 1, 2, 3, 4]}
    call: opt.apply([gw[t]], [w])
    expect:
      state: {w: "after[t].w", opt: "after[t].slots"}
modes: [eager]
cases:
  round_trip:
    layers:
      opt: optimizers.deserialize(optimizers.serialize(optimizers.SGD(0.3, 0.7)))
  short_config:
    layers:
      opt: optimizers.deserialize(dict(class_name="sgd", config=dict(learning_rate=0.3, momentum=0.7)))
  schedule:
    layers:
      opt: optimizers.deserialize(optimizers.serialize(optimizers.SGD(optimizers.schedules.ExponentialDecay(0.4, 1, 0.5))))
    define:
      after: 'ref.optimizers.run("SGD", dict(w=w0), [gw], learning_rate=lambda step: 0.4 * 0.5**step)'
  custom_objects:
    layers:
      opt: optimizers.deserialize(dict(class_name="Mine", config=dict(learning_rate=0.3, momentum=0.7)), custom_objects=dict(Mine=Momentum))
  unknown_class:
    call: optimizers.deserialize(dict(class_name="Mine", config={}))
    expect: {raises: {type: TypeError, match: Mine}}
