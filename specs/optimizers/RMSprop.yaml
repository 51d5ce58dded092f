title: RMSprop divides the gradient by the root of a moving average of its square
# The documentation does not say that epsilon goes under the root. Tuned values rely on it.
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.RMSprop(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("RMSprop", dict(w=w0, b=b0), [gw, gb], **options)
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
    inputs: {b0: [0, 0, 0], gb: {shape: [6, 3], range: [-1e-3, 1e-3]}}
  arguments:
    params:
      options: &arguments {learning_rate: 0.1, rho: 0.6, momentum: 0.3, epsilon: 0.2, centered: true}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.RMSprop.from_config(optimizers.RMSprop(**options).get_config())", build: "[w, b]"}
  momentum:
    params: {options: {learning_rate: 0.1, momentum: 0.7, epsilon: 0.2}}
  centered:
    params: {options: {learning_rate: 0.1, centered: true, epsilon: 0.2}}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.RMSprop(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
  refusals:
    matrix:
      bad: [{rho: -0.1}, {rho: 1.1}, {momentum: -0.1}, {momentum: 1.1}, {epsilon: 0.0}]
    call: optimizers.RMSprop(**bad)
    expect: {raises: ValueError}
  accepts_the_ends_of_the_range:
    call: ops.array([optimizers.RMSprop(rho=end, momentum=end).rho for end in (0.0, 1.0)])
    expect: {values: [0, 1]}
