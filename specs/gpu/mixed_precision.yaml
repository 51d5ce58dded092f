title: Under mixed precision, the kernels for 16-bit floats give the same products and the same training step
# `Layer.__call__` casts inputs and weights to the policy's compute dtype. cuBLAS and cuDNN then use tensor cores for sizes in
# multiples of 8. On a CPU, torch's `matmul` widens float16 first, so only a GPU multiplies in it.
# The inputs are small integers, so that every product and partial sum is exact in 16 bits.
matrix: {half: [float16, bfloat16]}
modes: [eager]
cases:
  Dense:
    inputs: {x: {shape: [8, 64], dtype: int32, range: [-2, 2]}}
    layers:
      dense:
        make: layers.Dense(16, use_bias=False, dtype="mixed_" + half)
        weights: {w: {shape: [64, 16], dtype: int32, range: [-2, 2]}}
    call: dense(ops.cast(x, "float32"))
    reference: 1.0 * x @ w
    expect: {dtype: half}
  Conv2D:
    matrix: {half: [float16, bfloat16], layout: [channels_last, channels_first]}
    inputs: {x: {shape: [2, 8, 5, 8], dtype: int32, range: [-2, 2]}}
    layers:
      conv:
        make: layers.Conv2D(16, (3, 2), padding="same", data_format=layout, use_bias=False, dtype="mixed_" + half)
        weights: {w: {shape: [3, 2, 8, 16], dtype: int32, range: [-2, 2]}}
    call: conv(ops.cast(x, "float32"))
    reference: ref.conv.conv(x, w, padding="same", data_format=layout)
    expect: {dtype: half}
  # A sum that is kept in 16 bits stops growing at 2,048, or at 256 in bfloat16.
  long_sum:
    call: ops.matmul(ops.ones((8, 4096), half), ops.ones((4096, 8), half))
    reference: np.full((8, 8), 4096.0)
    expect: {dtype: half}
  # On tensorflow, `_resolve_auto_jit_compile` turns XLA on only if there is a GPU.
  training:
    inputs:
      x: {shape: [8, 8], dtype: int32, range: [-1, 1]}
      y: {shape: [8, 8], dtype: int32, range: [-1, 1]}
    layers:
      model:
        make: keras.Sequential([keras.Input((8,)), layers.Dense(8, dtype="mixed_" + half)])
        weights: {kernel: {shape: [8, 8], dtype: int32, range: [-1, 1]}, bias: {shape: [8], dtype: int32, range: [-1, 1]}}
    compile: optimizers.LossScaleOptimizer(optimizers.SGD(0.25), initial_scale=1024.0), "mse", jit_compile="auto"
    modes: [train]
    define:
      run: ref.training.fit(x, y, kernel, bias, 0.25)
    call: model.fit(x, y, verbose=0)
    expect: {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
