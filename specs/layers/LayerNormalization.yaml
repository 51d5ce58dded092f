title: LayerNormalization gives each sample zero mean and unit variance, then scales and shifts it
python: penalties.py
inputs:
  x: {shape: [null, 3, 4]}
layers:
  norm:
    make: layers.LayerNormalization(epsilon=0.01)
    weights: {gamma: {shape: [4]}, beta: {shape: [4]}}
call: norm(x)
reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 0.01) * gamma + beta
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, export_onnx, export_litert, grad]
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric, gamma: numeric, beta: numeric}}
  middle_axis:
    layers:
      norm:
        make: layers.LayerNormalization(axis=1, epsilon=0.01)
        weights: {gamma: {shape: [3]}, beta: {shape: [3]}}
    reference: (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 0.01) * gamma[:, None] + beta[:, None]
  two_axes:
    matrix: {axis: [(1, 2), (-1, 1)]}
    layers:
      norm:
        make: layers.LayerNormalization(axis=axis, epsilon=0.01)
        weights: {gamma: {shape: [3, 4]}, beta: {shape: [3, 4]}}
    reference: (x - x.mean(axis, keepdims=True)) / np.sqrt(x.var(axis, keepdims=True) + 0.01) * gamma + beta
  initializers:
    matrix: {center: [True, False], scale: [True, False]}
    layers:
      norm: >-
        layers.LayerNormalization(epsilon=0.01, center=center, scale=scale, beta_initializer="ones",
        gamma_initializer=initializers.Constant(2))
    reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 0.01) * (1 + scale) + center
  large_mean:
    inputs: {x: [[4096, 4097, 4099, 4100]]}
    # A kernel may scale before it subtracts the mean, and float32 is 2.4e-4 apart near 4096 / 1.6.
    expect: {tolerance: {atol: 5e-4}}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {x: [[[1, 0, 2, 1], [0, nan, 1, 0]], [[1, 0, 3, 0], [0, 1, 1, 4]]]}
  regularizers_and_constraints:
    inputs: {x: {shape: [2, 4]}}
    layers:
      penalised: layers.LayerNormalization(**marked("gamma", "beta"))
    steps:
      build: penalised(x)
      constraints: {call: means_after_an_update(penalised), expect: {values: [1, 2]}}
      gamma_penalty: {call: 'loss_from("gamma", penalised, x)', expect: {values: 1}}
      beta_penalty: {call: 'loss_from("beta", penalised, x)', expect: {values: 2}}
    modes: [eager]
