title: Lion steps by the sign of a mix of the gradient and its moving average
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.Lion(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Lion", dict(w=w0, b=b0), [gw, gb], **options)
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
    # In b, the second gradient just fails to turn the first sign and just turns the second. The third sign is 0.
    inputs: {gb: [[1, 1, 0], [-0.085, -0.095, 0], [1, -1, 0], [-1, 1, 0], [1, 1, 1], [-1, 1, -1]]}
  arguments:
    params:
      options: &arguments {learning_rate: 0.1, beta_1: 0.6, beta_2: 0.3}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Lion.from_config(optimizers.Lion(**options).get_config())", build: "[w, b]"}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Lion(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
  refusals:
    matrix:
      bad: [{beta_1: 0.0}, {beta_1: 1.1}]
    call: optimizers.Lion(**bad)
    expect: {raises: ValueError}
  accepts_beta_1_of_one:
    call: optimizers.Lion(beta_1=1.0).beta_1
    expect: {values: 1}
