title: GPTQ rounds a kernel row by row, and lets the later rows make up for the error on the calibration data
since: "3.13"
python: quantized.py
# The features have a mean, so that they are correlated and one row can stand in for another.
inputs:
  x: {shape: [24, 6], range: [-0.5, 1]}
  w: {shape: [6, 5]}
  b: {shape: [5]}
params: {options: {}}
layers:
  dense: calibrated(built(layers.Dense(5), x, [w, b]), x, keras.quantizers.GPTQConfig, **options)
call: dense(x)
reference: x @ ref.quantization.gptq(w, x, **options) + b
modes: [eager]
cases:
  # Rounding row i by e adds at most e**2 * H[i, i] to the mean squared error, where H is the damped mean of
  # the samples' outer products. Inside the grid, e is at most half a step, which is 1/30 of the range.
  Dense:
    also: [symbolic, traced, jit]
    expect:
      dtype: float32
      holds: np.mean((result - x @ w - b) ** 2, 0) <= ((w.max(0, initial=0) - w.min(0, initial=0)) / 30) ** 2 * 1.01 * np.mean(x ** 2, 0).sum()
      state: {dense: {kernel_scale: "(w.max(0, initial=0) - w.min(0, initial=0))[None] / 15", g_idx: np.zeros(6)}}
  settings:
    matrix:
      options:
        - {weight_bits: 2}
        - {weight_bits: 3, group_size: -1}
        - {weight_bits: 8}
        - {group_size: 4}
        - {group_size: 4, activation_order: true}
        - {symmetric: true}
        - {per_channel: false}
        - {hessian_damping: 1.0}
  several_batches:
    layers: {dense: "calibrated(built(layers.Dense(5), x, [w, b]), x, keras.quantizers.GPTQConfig, num_samples=3, calibration_batch_size=2)"}
  symmetric_with_positive_weights:
    inputs: {w: {shape: [6, 5], range: [0.5, 1]}}
    params: {options: {symmetric: true, weight_bits: 8}}
  EinsumDense:
    inputs: {x: {shape: [24, 2, 3], range: [-0.5, 1]}, w: {shape: [2, 5, 3]}}
    layers: {dense: "calibrated(built(layers.EinsumDense('abc,bdc->ad', 5, bias_axes='d'), x, [w, b]), x, keras.quantizers.GPTQConfig)"}
    reference: x.reshape(24, 6) @ ref.quantization.gptq(w.swapaxes(1, 2).reshape(6, 5), x.reshape(24, 6)) + b
  EinsumDense_with_a_kernel_for_each_expert:
    inputs: {x: {shape: [24, 2, 6], range: [-0.5, 1]}, w: {shape: [2, 6, 5]}}
    layers: {dense: "calibrated(built(layers.EinsumDense('abc,bcd->abd', (2, 5)), x, [w]), x, keras.quantizers.GPTQConfig, group_size=4)"}
    reference: np.stack([x[:, n] @ ref.quantization.gptq(w[n], x[:, n], group_size=4) for n in (0, 1)], 1)
  a_layer_is_fitted_to_the_quantized_one_before_it:
    inputs: {first: {shape: [6, 6], range: [-0.5, 1]}}
    layers: {dense: "calibrated(built(keras.Sequential([layers.Dense(6, 'relu', False), layers.Dense(5)]), x, [first, w, b]), x, keras.quantizers.GPTQConfig, weight_bits=2)"}
    define: {hidden: "np.maximum(x @ ref.quantization.gptq(first, x, 2), 0)"}
    reference: hidden @ ref.quantization.gptq(w, hidden, 2) + b
  feature_that_is_always_zero:
    inputs: {used: [1, 1, 0, 1, 1, 1]}
    layers: {dense: "calibrated(built(layers.Dense(5), x, [w, b]), x * used, keras.quantizers.GPTQConfig, hessian_damping=0)"}
    call: dense(x * used)
    reference: x * used @ ref.quantization.gptq(w, x * used, hessian_damping=1e-12) + b
  layer_on_its_own:
    call: quantized(layers.Dense(5), x, [w, b], keras.quantizers.GPTQConfig([x], str))
    expect: {raises: {type: ValueError, match: cannot be quantized on its own}}
  no_config:
    call: model_of(layers.Dense(5), x).quantize("gptq")
    expect: {raises: {type: ValueError, match: GPTQConfig}}
  invalid_structure:
    matrix: {structure: [null, {sequential_blocks: []}, {blocks: []}]}
    call: calibrated(layers.Dense(5), x, keras.quantizers.GPTQConfig, quantization_layer_structure=structure)
    expect: {raises: {type: ValueError, match: structure}}
