title: AWQ enlarges the rows of a kernel that meet large inputs, so that rounding to four bits harms them less
since: "3.16"
python: quantized.py
inputs:
  x: {shape: [24, 6]}
  sizes: [1, 8, 0.3, 2, 0.5, 1]
  w: {shape: [6, 5]}
  b: {shape: [5]}
params: {options: {num_grid_points: 4}}
layers:
  dense: calibrated(built(layers.Dense(5), x, [w, b]), x * sizes, keras.quantizers.AWQConfig, apply_clip=False, **options)
define:
  best: ref.quantization.awq(w, x * sizes, **options)
call: dense(x * sizes)
reference: x * sizes @ best[0] + b
modes: [eager]
cases:
  Dense:
    also: [symbolic, traced, jit]
    expect: {dtype: float32, state: {dense: {awq_scales: "best[1]"}}}
  # Row i is multiplied by a factor f[i] and then moves by at most half a step, which is 1/30 of its column's range.
  # The input is divided by f[i] again.
  error_bound:
    call: (dense(x * sizes), dense.awq_scales.value)
    reference: null
    expect:
      holds: np.abs(result[0] - x * sizes @ w - b) <= np.abs(x * sizes / result[1]).sum(1, keepdims=True) * np.ptp(np.vstack([w * result[1][:, None], 0 * b]), 0) / 30
  settings:
    matrix: {options: [{group_size: -1}, {group_size: 3, num_grid_points: 4}, {group_size: 4, num_grid_points: 4}]}
    expect: {state: {dense: {awq_scales: "best[1]"}}}
  # The search includes no clipping at all, so no channel can be worse for it. Here some are better.
  clipping_lowers_the_error:
    layers: {clipped: "calibrated(built(layers.Dense(5), x, [w, b]), x * sizes, keras.quantizers.AWQConfig, **options)"}
    call: ops.mean(ops.square(dense(x * sizes) - ops.matmul(x * sizes, w) - b) - ops.square(clipped(x * sizes) - ops.matmul(x * sizes, w) - b), 0)
    reference: null
    expect: {holds: [result >= -1e-6, result.max() > 1e-4]}
  EinsumDense:
    inputs: {x: {shape: [24, 2, 3]}, sizes: [1, 8, 0.3], w: {shape: [2, 5, 3]}}
    layers: {dense: "calibrated(built(layers.EinsumDense('abc,bdc->ad', 5, bias_axes='d'), x, [w, b]), x * sizes, keras.quantizers.AWQConfig, apply_clip=False, **options)"}
    define: {rows: "(x * sizes).reshape(24, 6)"}
    reference: rows @ ref.quantization.awq(w.swapaxes(1, 2).reshape(6, 5), rows, **options)[0] + b
  layer_on_its_own:
    call: quantized(layers.Dense(5), x, [w, b], keras.quantizers.AWQConfig([x], str))
    expect: {raises: {type: ValueError, match: cannot be quantized on its own}}
  no_config:
    call: model_of(layers.Dense(5), x).quantize("awq")
    expect: {raises: {type: ValueError, match: AWQConfig}}
