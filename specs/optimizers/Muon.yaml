title: Muon steps along the orthogonalised momentum of a matrix, and uses AdamW for other variables
since: "3.10"
# The documentation does not say whether adam_lr_ratio scales the decay too. Users have trained with a decay that it does not scale.
inputs:
  w0: {shape: [2, 3]}
  b0: {shape: [3]}
  gw: {shape: [6, 2, 3]}
  gb: {shape: [6, 3]}
params: {options: {}}
layers:
  w: keras.Variable(w0, name="w")
  b: keras.Variable(b0, name="b")
  opt: {make: "optimizers.Muon(**options)", build: "[w, b]"}
define:
  after: ref.optimizers.run("Muon", dict(w=w0, b=b0), [gw, gb], **options)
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
      options: &arguments
        learning_rate: 0.1
        weight_decay: 0.3
        momentum: 0.7
        nesterov: false
        ns_steps: 2
        muon_a: 2.0
        muon_b: -1.5
        muon_c: 0.4
        rms_rate: 0.5
        adam_beta_1: 0.6
        adam_beta_2: 0.8
        adam_weight_decay: 0.9
        adam_lr_ratio: 0.4
        epsilon: 0.2
  compiled:
    params: {options: *arguments}
    steps: {update: {<<: *update, repeat: {t: [0, 1]}}}
    modes: [jit]
  from_config:
    params: {options: *arguments}
    layers:
      opt: {make: "optimizers.Muon.from_config(optimizers.Muon(**options).get_config())", build: "[w, b]"}
  tall_matrix_and_three_axes:
    inputs: {w0: {shape: [4, 2]}, gw: {shape: [6, 4, 2]}, b0: {shape: [2, 2, 3]}, gb: {shape: [6, 2, 2, 3]}}
    params: {options: {learning_rate: 0.1, adam_beta_2: 0.8}}
  zero_gradient:
    inputs: {gw: {shape: [6, 2, 3], range: [0, 0]}}
    params: {options: {learning_rate: 0.1, adam_beta_2: 0.8}}
  no_scaling_and_no_adam_decay:
    params: {options: {learning_rate: 0.1, adam_beta_2: 0.8, rms_rate: null, adam_weight_decay: null}}
  excluded_from_weight_decay:
    params: {options: {learning_rate: 0.1, adam_beta_2: 0.8, weight_decay: 0.3, adam_weight_decay: 0.9}}
    matrix: {excluded: [w, b]}
    layers:
      opt: optimizers.Muon(**options)
    define:
      after: ref.optimizers.run("Muon", dict(w=w0, b=b0), [gw, gb], no_decay=[excluded], **options)
    steps:
      exclude: opt.exclude_from_weight_decay(var_names=[excluded])
      update: *update
  exclusions:
    # Both look at the whole path, and both survive the config.
    matrix:
      chosen: [{}, {exclude_embeddings: false}, {exclude_layers: [other, he.d]}]
    inputs: {gb: {shape: [6, 2, 3]}}
    layers:
      head: {make: "layers.Dense(3, use_bias=False, name='head')", build: "(None, 2)", weights: {kernel: {shape: [2, 3]}}}
      table: {make: "layers.Dense(3, use_bias=False, name='Embedding')", build: "(None, 2)", weights: {rows: {shape: [2, 3]}}}
      muon:
        make: optimizers.Muon.from_config(optimizers.Muon(0.1, adam_beta_2=0.8, **chosen).get_config())
        build: head.weights + table.weights
    define:
      after: ref.optimizers.run("Muon", dict(head_kernel=kernel, Embedding_kernel=rows), [gw, gb], learning_rate=0.1, adam_beta_2=0.8, **chosen)
    steps:
      update:
        repeat: {t: [0, 1, 2]}
        call: muon.apply([gw[t], gb[t]], head.weights + table.weights)
        expect:
          state: {head: ["after[t].head_kernel"], table: ["after[t].Embedding_kernel"], muon: "after[t].slots"}
  clipnorm_and_average:
    params: {options: {learning_rate: 0.1, adam_beta_2: 0.8, clipnorm: 1.1, use_ema: true}}
  clipvalue_and_overwriting_average:
    params: {options: {learning_rate: 0.1, adam_beta_2: 0.8, clipvalue: 0.5, use_ema: true, ema_momentum: 0.6, ema_overwrite_frequency: 4}}
  global_clipnorm_and_accumulation:
    params:
      options: {learning_rate: 0.1, adam_beta_2: 0.8, global_clipnorm: 0.5, loss_scale_factor: 2.0, gradient_accumulation_steps: 2, weight_decay: 0.3}
  name:
    call: optimizers.Muon(name="mine").get_config()["name"] == "mine"
    expect: {values: true}
