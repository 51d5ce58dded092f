title: Adadelta scales the gradient by the size of recent changes over the size of recent gradients
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.Adadelta(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Adadelta", dict(w=w0, b=b0), [gw, gb], **options)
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
    # The default steps are tiny, and show only in a variable that starts at zero.
    inputs: {b0: [0, 0, 0]}
  arguments:
    params:
      options: &arguments {learning_rate: 0.5, rho: 0.6, epsilon: 0.2}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Adadelta.from_config(optimizers.Adadelta(**options).get_config())", build: "[w, b]"}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.5, epsilon: 0.1, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.5, epsilon: 0.1, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.5, epsilon: 0.1, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Adadelta(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
  refusals:
    matrix:
      bad: [{rho: -0.1}, {rho: 1.1}]
    call: optimizers.Adadelta(**bad)
    expect: {raises: ValueError}
  accepts_the_ends_of_the_range:
    call: ops.array([optimizers.Adadelta(rho=end).rho for end in (0.0, 1.0)])
    expect: {values: [0.0, 1.0]}
