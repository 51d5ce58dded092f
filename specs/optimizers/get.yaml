title: get turns a name or a config into an optimizer, and passes an optimizer through
modes: [eager]
cases:
  names:
    params:
      names: [Adadelta, Adafactor, Adagrad, Adam, AdamW, Adamax, Ftrl, Lamb, Lion, Muon, Nadam, RMSprop, SGD, ScheduleFreeAdamW]
    steps:
      as_the_class:
        call: ops.array([optimizers.serialize(optimizers.get(name))["class_name"] == name for name in names])
        reference: "[True] * len(names)"
      lower_case:
        call: ops.array([optimizers.serialize(optimizers.get(name.lower()))["class_name"] == name for name in names])
        reference: "[True] * len(names)"
      snake_case: {call: "isinstance(optimizers.get('adam_w'), optimizers.AdamW)", expect: {values: true}}
      has_the_default_rate: {call: "optimizers.get('sgd').learning_rate + 0", reference: 0.01}
      is_new_each_time: {call: "optimizers.get('sgd') is optimizers.get('sgd')", expect: {values: false}}
  config:
    inputs: {start: [1, 2], g: [3, -4]}
    layers:
      w: keras.Variable(start)
      opt: {make: "optimizers.get(dict(class_name='SGD', config=dict(learning_rate=0.5, clipvalue=3.5)))", build: "[w]"}
    call: opt.apply([g], [w])
    expect: {state: {w: "start - 0.5 * np.clip(g, -3.5, 3.5)"}}
  optimizer:
    layers: {opt: optimizers.Adam()}
    call: optimizers.get(opt) is opt
    expect: {values: true}
  none:
    call: optimizers.get(None) is None
    expect: {values: true}
  refusals:
    matrix: {identifier: [adamant, 0.1]}
    call: optimizers.get(identifier)
    expect: {raises: {type: ValueError, match: Could not interpret}}
