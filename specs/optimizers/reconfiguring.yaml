title: An optimizer goes by the settings and the state that it was given last
python: reconfiguring.py
inputs: {w0: {shape: [3]}, b0: {shape: [3]}, g: {shape: [3]}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: optimizers.SGD(0.1, weight_decay=0.3)
define:
  decayed: 1 - 0.1 * 0.3
modes: [eager]
cases:
  # The documentation is silent on a second call. It replaces both lists, as it did in Keras 2.
  names_replace_excluded_variables:
    steps:
      variables: opt.exclude_from_weight_decay(var_list=[w])
      names: opt.exclude_from_weight_decay(var_names=["b"])
      update: opt.apply([g, g], [w, b])
    expect: {state: {w: decayed * w0 - 0.1 * g, b: b0 - 0.1 * g}}
  variables_replace_excluded_names:
    steps:
      names: opt.exclude_from_weight_decay(var_names=["b"])
      variables: opt.exclude_from_weight_decay(var_list=[w])
      update: opt.apply([g, g], [w, b])
    expect: {state: {w: w0 - 0.1 * g, b: decayed * b0 - 0.1 * g}}
  a_schedule_replaces_the_rate:
    layers: {opt: optimizers.SGD(0.1)}
    steps:
      set: setattr(opt, "learning_rate", optimizers.schedules.ExponentialDecay(0.4, 1, 0.5))
      first: opt.apply([g], [w])
      second: opt.apply([g], [w])
    expect: {state: {w: w0 - (0.4 + 0.2) * g}}
  a_function_replaces_the_rate:
    layers: {opt: optimizers.SGD(0.1)}
    steps:
      set: "setattr(opt, 'learning_rate', lambda: 0.4)"
      update: opt.apply([g], [w])
    expect: {state: {w: w0 - 0.4 * g}}
  from_config_takes_custom_objects:
    layers: {opt: copied(optimizers.SGD(Doubling()))}
    steps:
      first: opt.apply([g], [w])
      second: opt.apply([g], [w])
    expect: {state: {w: w0 - (0.1 + 0.2) * g}}
  from_config_of_a_wrapper_takes_custom_objects:
    call: copied(optimizers.LossScaleOptimizer(optimizers.SGD(Doubling()))).inner_optimizer.learning_rate
    expect: {values: 0.1}
