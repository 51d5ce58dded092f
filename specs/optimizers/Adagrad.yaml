title: Adagrad divides the gradient by the root of the sum of its squares so far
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
  opt: {make: "optimizers.Adagrad(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Adagrad", dict(w=w0, b=b0), [gw, gb], **options)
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
      options: &arguments {learning_rate: 0.1, initial_accumulator_value: 0.7, epsilon: 0.2}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Adagrad.from_config(optimizers.Adagrad(**options).get_config())", build: "[w, b]"}
  accumulator_starts_at_zero:
    # The gradients of b are small enough for the default epsilon to matter.
    inputs: {gb: {shape: [6, 3], range: [-1e-3, 1e-3]}}
    params: {options: {learning_rate: 0.1, initial_accumulator_value: 0.0}}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Adagrad(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
  refusals:
    matrix:
      bad: [{initial_accumulator_value: -0.1}]
    call: optimizers.Adagrad(**bad)
    expect: {raises: ValueError}
