title: Adafactor keeps the squared gradient as row and column averages, and steps in proportion to the variable's size
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.Adafactor(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Adafactor", dict(w=w0, b=b0), [gw, gb], **options)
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
  defaults:
    # The gradients of b are small enough for the default epsilon_1 to matter.
    inputs: {b0: [0, 0, 0], gb: {shape: [6, 3], range: [-1e-15, 1e-15]}}
  arguments:
    params:
      options: &arguments {learning_rate: 0.6, beta_2_decay: -0.5, epsilon_1: 0.1, epsilon_2: 0.55, clip_threshold: 0.8}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Adafactor.from_config(optimizers.Adafactor(**options).get_config())", build: "[w, b]"}
  factors_the_last_two_axes:
    inputs: {w0: {shape: [2, 3, 4]}, gw: {shape: [6, 2, 3, 4]}, b0: 0.5, gb: {shape: [6]}}
    params: {options: {learning_rate: 0.1}}
  no_relative_step:
    params: {options: {learning_rate: 0.9, relative_step: false}}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
  config_keeps_relative_step:
    call: optimizers.Adafactor.from_config(optimizers.Adafactor(relative_step=False).get_config()).relative_step
    expect: {values: false}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Adafactor(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
