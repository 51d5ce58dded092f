title: Lamb takes Adam's direction, with a length in proportion to each variable's norm
since: "3.5"
# The paper puts weight decay inside the trust ratio. In Keras it is the shared argument, and comes before the step.
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.Lamb(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Lamb", dict(w=w0, b=b0), [gw, gb], **options)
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
    inputs: {b0: [0, 0, 0], gb: {shape: [6, 3], range: [-1e-6, 1e-6]}}
  arguments:
    params:
      options: &arguments {learning_rate: 0.1, beta_1: 0.6, beta_2: 0.8, epsilon: 0.2}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Lamb.from_config(optimizers.Lamb(**options).get_config())", build: "[w, b]"}
  zero_gradient:
    inputs: {gb: {shape: [6, 3], range: [0, 0]}}
    params: {options: {learning_rate: 0.1, beta_2: 0.8}}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, beta_2: 0.8, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, beta_2: 0.8, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, beta_2: 0.8, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Lamb(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
