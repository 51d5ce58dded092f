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
    known:
      - fails: state
        because: update_step adds twice the L2 strength to the denominator. The documented rule and the paper add it once.
        cause: ftrl-doubles-l2
        severity: serious
        owner: keras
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "l2", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=0], state: b.0", says: "float32", at: "0-2", gives: [0.02443019, 0.1548517, -0.09398227]}
  - {case: "l2", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=0], state: w.0", says: "float32", at: "0-5", gives: [0.5583272, -0.2275994, 0.2090151, 0.04316894, -0.0239415, -0.3845114]}
  - {case: "l2", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: b.0", says: "float32", at: "0-2", gives: [0.2579233, 0.1518199, -0.3255906]}
  - {case: "l2", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: opt.b_linear", says: "float32", at: "0-2", gives: [-0.8380563, -0.3758146, 1.402189]}
  - {case: "l2", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: opt.w_linear", says: "float32", at: "0-5", gives: [-3.255272, 0.1760285, -1.406438, -0.1621006, 0.8472199, 1.509817]}
  - {case: "l2", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: w.0", says: "float32", at: "0-5", gives: [0.757497, -0.04578881, 0.4088804, 0.07088516, -0.2336453, -0.5020294]}
