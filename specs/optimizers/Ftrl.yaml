title: Ftrl sets each weight from the sum of its gradients, and to zero where that is within the L1 strength
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.Ftrl(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Ftrl", dict(w=w0, b=b0), [gw, gb], **options)
steps:
  update: &update
    repeat: {t: [0, 1, 2, 3, 4, 5]}
    call: opt.apply([gw[t], gb[t]], [w, b])
    expect:
      state: {w: "after[t].w", b: "after[t].b", opt: "after[t].slots"}
  finalize:
    call: opt.finalize_variable_values([w, b])
    expect:
      state: {w: "after[-1].final.w", b: "after[-1].final.b"}
modes: [eager]
cases:
  defaults: {}
  arguments:
    params:
      options: &arguments
        learning_rate: 0.5
        learning_rate_power: -0.7
        initial_accumulator_value: 0.4
        l1_regularization_strength: 0.6
        l2_shrinkage_regularization_strength: 0.2
        beta: 0.3
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Ftrl.from_config(optimizers.Ftrl(**options).get_config())", build: "[w, b]"}
  l2:
    params: {options: {learning_rate: 0.5, l2_regularization_strength: 0.8}}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
  config_keeps_l2:
    call: optimizers.Ftrl.from_config(optimizers.Ftrl(l2_regularization_strength=0.8).get_config()).l2_regularization_strength
    expect: {values: 0.8}
  fixed_rate:
    params: {options: {learning_rate: 0.5, learning_rate_power: 0.0, initial_accumulator_value: 0.0}}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.5, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.5, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.5, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Ftrl(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
  refusals:
    matrix:
      bad:
        - {learning_rate_power: 0.1}
        - {initial_accumulator_value: -0.1}
        - {l1_regularization_strength: -0.1}
        - {l2_regularization_strength: -0.1}
        - {l2_shrinkage_regularization_strength: -0.1}
    call: optimizers.Ftrl(**bad)
    expect: {raises: ValueError}
