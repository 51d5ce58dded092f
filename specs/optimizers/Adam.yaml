title: Adam divides a moving average of the gradient by the root of one of its square, corrected for their start at zero
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.Adam(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Adam", dict(w=w0, b=b0), [gw, gb], **options)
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
    # The gradients of b are small enough for the default epsilon to matter.
    inputs: {b0: [0, 0, 0], gb: {shape: [6, 3], range: [-1e-5, 1e-5]}}
  arguments:
    params:
      options: &arguments {learning_rate: 0.1, beta_1: 0.6, beta_2: 0.8, epsilon: 0.2, amsgrad: true}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Adam.from_config(optimizers.Adam(**options).get_config())", build: "[w, b]"}
  without_amsgrad:
    params: {options: {learning_rate: 0.1, beta_1: 0.6, beta_2: 0.8, epsilon: 0.2}}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, beta_2: 0.8, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, beta_2: 0.8, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, beta_2: 0.8, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Adam(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
  callable_betas:
    params: {options: {learning_rate: 0.1, beta_1: 0.6, beta_2: 0.8}}
    layers:
      opt: {make: "optimizers.Adam(0.1, beta_1=lambda: 0.6, beta_2=lambda: 0.8)", build: "[w, b]"}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
