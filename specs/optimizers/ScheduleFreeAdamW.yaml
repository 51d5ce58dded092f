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
    known: &old_z_is_overwritten
      - when: {backend: [tensorflow, torch]}
        fails: state
        because: update_step keeps momentum.value as the old z, but on these backends that is the very tensor that it then updates in place, so x is recovered from the new z.
        cause: schedule-free-adamw-aliases-old-momentum
        severity: serious
        owner: keras
  arguments:
    params:
      options: &arguments {learning_rate: 0.1, beta_1: 0.6, beta_2: 0.8, epsilon: 0.2, warmup_steps: 3}
    known: *old_z_is_overwritten
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
    known: *old_z_is_overwritten
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.ScheduleFreeAdamW.from_config(optimizers.ScheduleFreeAdamW(**options).get_config())", build: "[w, b]"}
    known: *old_z_is_overwritten
  variable_is_the_mean:
    params: {options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8, epsilon: 0.2, warmup_steps: 3}}
  weight_decay:
    params: {options: {learning_rate: 0.1, beta_1: 1.0, beta_2: 0.8, weight_decay: 0.3}}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    known:
      - fails: state
        because: The inherited _apply_weight_decay shrinks the variable y, while the paper decays z, from which update_step rebuilds y. So z never decays, and the first step loses its decay altogether.
        cause: schedule-free-adamw-decays-wrong-variable
        severity: serious
        owner: keras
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "compiled", targets: [tensorflow, torch], modes: [jit], of: "step update[t=1], state: b.0", says: "float32", at: "0-2", gives: [-0.7957353, 0.3520868, -0.9885744]}
  - {case: "compiled", targets: [tensorflow, torch], modes: [jit], of: "step update[t=1], state: w.0", says: "float32", at: "0-5", gives: [0.78596, 0.04675744, 0.1655113, -0.4439492, -0.9385185, -1.006157]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step finalize, state: b.0", says: "float32", at: "0-2", gives: [0.006141019, 0.00176796, 0.001136993]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step finalize, state: w.0", says: "float32", at: "0-5", gives: [0.7358294, 0.04735995, 0.114126, -0.4634935, -0.9346192, -0.9677902]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=1], state: b.0", says: "float32", at: "0-2", gives: [0.002482796, 0.001849045, 0.001029163]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=1], state: w.0", says: "float32", at: "0-5", gives: [0.7363819, 0.04779145, 0.117352, -0.4602191, -0.9338253, -0.9670357]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=2], state: b.0", says: "float32", at: "0-2", gives: [0.003890199, 0.002604098, 0.001356281]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=2], state: w.0", says: "float32", at: "1-5", gives: [0.04842867, 0.1168197, -0.4613483, -0.9353283, -0.9682344]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=3], state: b.0", says: "float32", at: "0-2", gives: [0.004988301, 0.002764515, 0.001057788]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=3], state: w.0", says: "float32", at: "0-5", gives: [0.7362329, 0.04819766, 0.1161768, -0.4628829, -0.9355031, -0.9681792]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=4], state: b.0", says: "float32", at: "0-2", gives: [0.006001114, 0.002381422, 0.001292762]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=4], state: w.0", says: "float32", at: "0-5", gives: [0.7357759, 0.04754056, 0.1152125, -0.4631279, -0.9351329, -0.9678283]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=5], state: b.0", says: "float32", at: "0-2", gives: [0.006141019, 0.00176796, 0.001136993]}
  - {case: "defaults", targets: [tensorflow, torch], modes: [eager], of: "step update[t=5], state: w.0", says: "float32", at: "0-5", gives: [0.7358294, 0.04735995, 0.114126, -0.4634935, -0.9346192, -0.9677902]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=0], state: b.0", says: "float32", at: "0-2", gives: [-0.7370089, 0.4326423, -0.8863946]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=0], state: opt.b_momentum", says: "float32", at: "0-2", gives: [-0.7370089, 0.4326423, -0.8863946]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=0], state: opt.w_momentum", says: "float32", at: "0-5", gives: [0.8327279, -0.05085615, 0.2134452, -0.3635561, -0.8349287, -1.063542]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=0], state: w.0", says: "float32", at: "0-5", gives: [0.8327279, -0.05085615, 0.2134452, -0.3635561, -0.8349287, -1.063542]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: b.0", says: "float32", at: "0-2", gives: [-0.6590766, 0.4242928, -0.9262607]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: opt.b_momentum", says: "float32", at: "0-2", gives: [-0.6032544, 0.4289226, -0.9927186]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: opt.w_momentum", says: "float32", at: "0-5", gives: [0.9258171, 0.0417605, 0.3243674, -0.294456, -0.9451534, -1.144724]}
  - {case: "weight_decay", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "step update[t=1], state: w.0", says: "float32", at: "0-5", gives: [0.8667816, -0.003784981, 0.2657046, -0.3235527, -0.8775171, -1.08818]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step finalize, state: b.0", says: "float32", at: "0-2", gives: [-0.6820639, 0.3500042, -0.975109]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step finalize, state: w.0", says: "float32", at: "0-5", gives: [0.7586081, 0.02596594, 0.05765169, -0.5329328, -0.9521543, -1.021115]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=1], state: b.0", says: "float32", at: "0-2", gives: [-0.7957353, 0.3520868, -0.9885744]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=1], state: w.0", says: "float32", at: "0-5", gives: [0.78596, 0.04675744, 0.1655113, -0.4439492, -0.9385185, -1.006157]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=2], state: b.0", says: "float32", at: "0-2", gives: [-0.7538762, 0.3756222, -0.971749]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=2], state: w.0", says: "float32", at: "0-5", gives: [0.7813952, 0.0630061, 0.1444947, -0.4754207, -0.9802626, -1.036536]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=3], state: b.0", says: "float32", at: "0-2", gives: [-0.7193083, 0.3805987, -0.9803399]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=3], state: w.0", says: "float32", at: "0-5", gives: [0.7744714, 0.05383795, 0.1224514, -0.5166399, -0.983015, -1.03348]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=4], state: b.0", says: "float32", at: "0-2", gives: [-0.6861698, 0.3688374, -0.9702289]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=4], state: w.0", says: "float32", at: "0-5", gives: [0.7578693, 0.03227404, 0.09165253, -0.5230446, -0.9696568, -1.022747]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=5], state: b.0", says: "float32", at: "0-2", gives: [-0.6820639, 0.3500042, -0.975109]}
  - {case: ["arguments", "from_config"], targets: [tensorflow, torch], modes: [eager], of: "step update[t=5], state: w.0", says: "float32", at: "0-5", gives: [0.7586081, 0.02596594, 0.05765169, -0.5329328, -0.9521543, -1.021115]}
