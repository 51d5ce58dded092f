title: ScheduleFreeAdamW takes Adam's steps on a second sequence, and sets the variable between that and its mean
since: "3.14"
# The paper weights the mean by the squared learning rate. The documentation is silent, and users have trained with
# the plain mean. The cases of shared arguments have beta_1 = 1, where no backend has a known bug.
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.ScheduleFreeAdamW(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("ScheduleFreeAdamW", dict(w=w0, b=b0), [gw, gb], **options)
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
    inputs: {b0: [0, 0, 0], gb: {shape: [6, 3], range: [-1e-7, 1e-7]}}
  arguments:
    params:
      options: &arguments {learning_rate: 0.1, beta_1: 0.6, beta_2: 0.8, epsilon: 0.2, warmup_steps: 3}
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.ScheduleFreeAdamW.from_config(optimizers.ScheduleFreeAdamW(**options).get_config())", build: "[w, b]"}
  variable_is_the_mean:
    params: {options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8, epsilon: 0.2, warmup_steps: 3}}
  weight_decay:
    params: {options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8, weight_decay: 0.3}}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2}
  name:
    call: optimizers.ScheduleFreeAdamW(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
