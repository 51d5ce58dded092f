title: BatchNormalization uses the batch's statistics in training, and their moving averages otherwise
python: penalties.py
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}}
layers:
  norm:
    make: layers.BatchNormalization(momentum=0.75, epsilon=0.1, **options)
    weights: {gamma: {shape: [4]}, beta: {shape: [4]}, mean: {shape: [4]}, var: {shape: [4], range: [0.5, 2]}}
call: norm(x)
reference: gamma * (x - mean) / np.sqrt(var + 0.1) + beta
modes: [eager, symbolic]
cases:
  inference:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32, state: {norm: {mean: mean, var: var}}}
  training_skips_masked_steps:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    call: norm(x, training=True)
    reference: gamma * (x - x[x_mask].mean(0)) / np.sqrt(x[x_mask].var(0) + 0.1) + beta
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit]
    expect:
      state:
        norm:
          mean: 0.75 * mean + 0.25 * x[x_mask].mean(0)
          var: 0.75 * var + 0.25 * x[x_mask].var(0)
  one_training_step:
    reference: gamma * (x - x.mean((0, 1))) / np.sqrt(x.var((0, 1)) + 0.1) + beta
    modes: [fit]
    expect:
      state:
        norm:
          gamma: numeric
          beta: numeric
          mean: 0.75 * mean + 0.25 * x.mean((0, 1))
          var: 0.75 * var + 0.25 * x.var((0, 1))
  gradient_through_the_statistics:
    call: norm(x, training=True)
    reference: gamma * (x - x.mean((0, 1))) / np.sqrt(x.var((0, 1)) + 0.1) + beta
    modes: [eager, grad]
    expect: {grad: {x: numeric, gamma: numeric, beta: numeric}}
  frozen_means_inference:
    params: {options: {trainable: False}}
    call: norm(x, training=True)
    modes: [eager]
    expect: {state: {norm: {mean: mean, var: var}}}
  another_axis:
    inputs: {x: {shape: [null, 4, 3]}}
    params: {options: {axis: 1}}
    call: norm(x, training=True)
    reference: (gamma * (x.mT - x.mean((0, 2))) / np.sqrt(x.var((0, 2)) + 0.1) + beta).mT
  initializers:
    matrix: {center: [True, False], scale: [True, False]}
    layers:
      norm: >-
        layers.BatchNormalization(center=center, scale=scale, beta_initializer="ones",
        gamma_initializer=initializers.Constant(2), moving_mean_initializer=initializers.Constant(3),
        moving_variance_initializer=initializers.Constant(4))
    reference: (1 + scale) * (x - 3) / np.sqrt(4.001) + center
  # From a mean of 0 and a deviation of 1, the corrections are the batch's own deviation and mean.
  renormalization:
    inputs: {x: [[1, -3, 0.2], [5, -2, -0.8]]}
    layers:
      norm: >-
        layers.BatchNormalization(renorm=True, renorm_momentum=0.5,
        renorm_clipping={"rmin": 0.75, "rmax": 1.5, "dmax": 1})
    call: norm(x, training=True)
    reference: >-
      (x - x.mean(0)) / np.sqrt(x.var(0) + 1e-3) * np.sqrt(x.var(0) + 1e-3).clip(0.75, 1.5) + x.mean(0).clip(-1, 1)
    modes: [eager]
    expect: {state: {norm: {renorm_mean: 0.5 * x.mean(0)}}}
  # The gradient takes the corrections for constants, so the reference works them out from a copy of x.
  gradient_of_renormalization:
    inputs: {x: &batch [[1, -3], [5, -2], [0, -0.5], [2, 1]]}
    params: {copy: *batch}
    layers:
      norm:
        make: layers.BatchNormalization(epsilon=0.1, renorm=True)
        weights: {gamma: {shape: [2]}, beta: {shape: [2]}}
    call: norm(x, training=True)
    reference: gamma * ((x - x.mean(0)) / np.sqrt(x.var(0) + 0.1) * np.sqrt(np.var(copy, 0) + 0.1) + np.mean(copy, 0)) + beta
    modes: [eager, grad]
    expect: {grad: {x: numeric, gamma: numeric, beta: numeric}}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_spreads_over_its_channel:
    inputs: {x: [[[1, 0, 2, 1], [0, nan, 1, 0]], [[1, 0, 3, 0], [0, 1, 1, 4]]]}
    call: norm(x, training=True)
    reference: gamma * (x - x.mean((0, 1))) / np.sqrt(x.var((0, 1)) + 0.1) + beta
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 4]}}
    layers:
      penalised: layers.BatchNormalization(**marked("gamma", "beta"))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      gamma_penalty: {call: 'loss_from("gamma", penalised, x)', expect: {values: 1}}
      beta_penalty: {call: 'loss_from("beta", penalised, x)', expect: {values: 2}}
    modes: [eager]
