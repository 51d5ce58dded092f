title: GroupNormalization normalizes each sample within groups of neighbouring channels
python: penalties.py
inputs:
  x: {shape: [null, 3, 8]}
params: {groups: 2, axis: -1}
layers:
  norm:
    make: layers.GroupNormalization(groups, axis, epsilon=0.01)
    weights: {gamma: {shape: [8]}, beta: {shape: [8]}}
call: norm(x)
reference: >-
  (lambda g: (g - g.mean((1, 3), keepdims=True)) / np.sqrt(g.var((1, 3), keepdims=True) + 0.01))
  (x.reshape(len(x), -1, 2, 4)).reshape(x.shape) * gamma + beta
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 8], mask: [[true, true, false], [true, false, true]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 8], dtype: float32, grad: {x: numeric, gamma: numeric, beta: numeric}}
  channels_first:
    matrix: {axis: [1, -2]}
    inputs: {x: {shape: [null, 8, 3]}}
    define:
      grouped: x.reshape(len(x), 2, -1)
      normalized: (grouped - grouped.mean(2, keepdims=True)) / np.sqrt(grouped.var(2, keepdims=True) + 0.01)
    reference: normalized.reshape(x.shape) * gamma[:, None] + beta[:, None]
  axis_in_a_list:
    params: {axis: [-1]}
  a_group_for_each_channel:
    params: {groups: -1}
    reference: (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 0.01) * gamma + beta
  initializers:
    matrix: {center: [True, False], scale: [True, False]}
    layers:
      norm: >-
        layers.GroupNormalization(1, epsilon=0.01, center=center, scale=scale, beta_initializer="ones",
        gamma_initializer=initializers.Constant(2))
    reference: (x - x.mean((1, 2), keepdims=True)) / np.sqrt(x.var((1, 2), keepdims=True) + 0.01) * (1 + scale) + center
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_group:
    inputs: {x: [[1, 0, 2, 1, 0, nan, 1, 0], [1, 0, 3, 0, 0, 1, 1, 4]]}
  groups_must_divide_the_channels:
    params: {groups: 3}
    expect: {raises: ValueError}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 4]}}
    layers:
      penalised: layers.GroupNormalization(2, **marked("gamma", "beta"))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      gamma_penalty: {call: 'loss_from("gamma", penalised, x)', expect: {values: 1}}
      beta_penalty: {call: 'loss_from("beta", penalised, x)', expect: {values: 2}}
    modes: [eager]
