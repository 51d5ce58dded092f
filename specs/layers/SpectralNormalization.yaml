title: SpectralNormalization divides a kernel by its largest singular value, in training only
inputs:
  x: {shape: [null, 3, 4]}
params: {iterations: 1}
layers:
  norm:
    make: layers.SpectralNormalization(layers.Dense(5), power_iterations=iterations)
    weights: {kernel: {shape: [4, 5]}, u: {shape: [1, 5]}, bias: {shape: [5]}}
call: norm(x)
reference: x @ kernel + bias
modes: [eager, symbolic]
cases:
  inference:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 5], dtype: float32, state: {norm: {kernel: kernel, u: u}}}
  gradient_in_inference:
    modes: [grad]
    expect: {grad: {x: numeric, kernel: numeric, bias: numeric}}
  masked:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    masking: passes
    also: [functional]
  one_power_iteration:
    call: norm(x, training=True)
    reference: x @ kernel * np.linalg.norm(u @ kernel.T) / np.linalg.norm(u @ kernel.T @ kernel) + bias
    modes: [eager, symbolic, traced, jit]
    expect:
      state:
        norm:
          kernel: kernel * np.linalg.norm(u @ kernel.T) / np.linalg.norm(u @ kernel.T @ kernel)
          u: u @ kernel.T @ kernel / np.linalg.norm(u @ kernel.T @ kernel)
  converges:
    params: {iterations: 40}
    call: norm(x, training=True)
    reference: x @ kernel / np.linalg.norm(kernel, 2) + bias
  # As in the paper that the documentation cites, the singular value is a function of the kernel.
  gradient_in_training:
    inputs: {x: {shape: [null, 2]}}
    layers:
      norm:
        make: layers.SpectralNormalization(layers.Dense(2))
        # u is the kernel's first singular vector already, so one iteration finds the singular value, 5.
        weights: {kernel: [[3, 4], [-0.8, 0.6]], u: [[0.6, 0.8]], bias: {shape: [2]}}
    call: norm(x, training=True)
    reference: x @ kernel / np.linalg.norm(kernel, 2) + bias
    modes: [eager, grad]
    expect: {grad: {x: numeric, kernel: numeric, bias: numeric}}
  zero_kernel:
    layers: {norm: 'layers.SpectralNormalization(layers.Dense(5, kernel_initializer="zeros"))'}
    call: norm(x, training=True)
    reference: np.zeros((2, 3, 5))
  embedding:
    inputs: {x: {values: [[2, 0, 1]], dtype: int32}}
    layers:
      norm:
        make: layers.SpectralNormalization(layers.Embedding(4, 5))
        weights: {table: {shape: [4, 5]}}
    reference: table[x]
    expect: {dtype: float32}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {x: [[[1, 0, 2, 1], [0, nan, 1, 0]], [[1, 0, 3, 0], [0, 1, 1, 4]]]}
