title: SGD steps against the gradient, with plain or Nesterov momentum
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.SGD(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("SGD", dict(w=w0, b=b0), [gw, gb], **options)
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
      options: &arguments {learning_rate: 0.1, momentum: 0.7, nesterov: true}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.SGD.from_config(optimizers.SGD(**options).get_config())", build: "[w, b]"}
  momentum:
    params: {options: {learning_rate: 0.1, momentum: 0.7}}
  nesterov_without_momentum:
    params: {options: {learning_rate: 0.1, nesterov: true}}
  velocity_keeps_earlier_rates:
    layers:
      opt: {make: "optimizers.SGD(optimizers.schedules.ExponentialDecay(0.4, 1, 0.5), momentum=0.7)", build: "[w, b]"}
    define:
      after: 'ref.optimizers.run("SGD", dict(w=w0, b=b0), [gw, gb], learning_rate=lambda step: 0.4 * 0.5**step, momentum=0.7)'
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.SGD(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
  refusals:
    matrix:
      bad: [{momentum: -0.1}, {momentum: 1.1}]
    call: optimizers.SGD(**bad)
    expect: {raises: ValueError}
  accepts_the_ends_of_the_range:
    call: ops.array([optimizers.SGD(momentum=end).momentum for end in (0.0, 1.0)])
    expect: {values: [0.0, 1.0]}
