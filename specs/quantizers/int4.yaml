title: An int4 layer stores two weights in a byte, with a scale for each channel or group, and multiplies in floats
since: "3.14"
python: quantized.py
# Odd sizes pad the last byte, and leave a short last group.
inputs:
  x: {shape: [null, 7], range: [-2, 2]}
  w: {shape: [7, 5]}
  b: {shape: [5]}
params:
  output_shapes:
    "abc,bcd->ad": [5]
    "abc,bde->acde": [4, 4, 5]
    "abc,bde->aedc": [5, 4, 4]
    "abc,dce->abde": [3, 3, 5]
    "...c,dce->...de": [3, 5]
    "abc,bcd->adb": [5, 3]
modes: [eager]
# Rounding moves a weight by at most half a step. With a scale for each channel, the largest size is 7 steps,
# so that is 1/14 of it. A group's range, which includes zero, is 15 steps, so that is 1/30 of the range,
# and less than 1/14 of the largest size. An output moves by at most the sum of |x| times those.
cases:
  Dense_per_channel:
    layers: {dense: "quantized(layers.Dense(5), x, [w, b], 'int4/-1')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int4/-1") + b
    also: [symbolic, traced, jit]
    expect:
      shape: [null, 5]
      dtype: float32
      holds: np.abs(result - x @ w - b) <= np.abs(x).sum(1, keepdims=True) * np.abs(w).max(0) / 14
      state: {dense: {kernel: "ref.quantization.pack(ref.quantization.abs_max(w, 0, (-8, 7))[0], 4, 1)", kernel_scale: "7 / np.abs(w).max(0)"}}
  Dense_grouped:
    layers: {dense: "quantized(layers.Dense(5), x, [w, b], 'int4/4')"}
    define: {stored: "ref.quantization.grouped(w, 4)"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int4/4") + b
    also: [symbolic, traced, jit, grad]
    expect:
      shape: [null, 5]
      dtype: float32
      holds: np.abs(result - x @ w - b) <= np.abs(x) @ np.repeat([g.max(0, initial=0) - g.min(0, initial=0) for g in (w[:4], w[4:])], [4, 3], 0) / 30
      state: {dense: {kernel: "ref.quantization.pack(stored[0], 4, 1)", kernel_scale: "stored[1]", zero_point: "stored[2]", g_idx: [0, 0, 0, 0, 1, 1, 1]}}
      grad: {x: numeric}
  Dense_has_groups_of_128_by_default:
    call: quantized(layers.Dense(5, "tanh"), x, [w, b], "int4")(x)
    reference: np.tanh(ref.quantization.product(x, w, "int4/128") + b)
  Dense_with_channels_of_any_size:
    matrix: {scheme: [int4/-1, int4/2]}
    inputs: {x: [[1, 2], [1000, -300]], w: [[0, 500, 0.002], [0, -70, 0.003]]}
    call: quantized(layers.Dense(3, use_bias=False), x, [w], scheme)(x)
    reference: ref.quantization.product(x, w, scheme)
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  EinsumDense:
    matrix: {equation: ["abc,bcd->ad", "abc,bde->acde", "abc,bde->aedc", "abc,dce->abde", "...c,dce->...de", "abc,bcd->adb"], scheme: [int4/-1, int4/2]}
    inputs: {x: {shape: [null, 3, 4]}, w: {shape: [3, 4, 5]}}
    layers: {dense: "quantized(layers.EinsumDense(equation, output_shapes[equation]), x, [w], scheme)"}
    call: dense(x)
    reference: ref.quantization.product(x, w, scheme, equation)
    expect:
      dtype: float32
      holds: np.abs(result - np.einsum(equation, x, w)) <= np.einsum(equation, np.abs(x), np.ones(w.shape)) / 14
  EinsumDense_keeps_a_small_channel:
    inputs: {x: [[1, 1]], w: [[70, 70], [1, 1]]}
    call: quantized(layers.EinsumDense("ab,cb->ac", 2), x, [w], "int4/-1")(x)
    reference: x @ w.T
  EinsumDense_with_a_bias_and_a_gradient:
    inputs: {x: {shape: [null, 3, 4]}, w: {shape: [3, 4, 5]}}
    layers: {dense: "quantized(layers.EinsumDense('abc,bcd->ad', 5, bias_axes='d'), x, [w, b], 'int4/-1')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int4/-1", "abc,bcd->ad") + b
    also: [traced, grad]
    expect: {shape: [null, 5], grad: {x: numeric}}
  Embedding_per_channel:
    inputs: {ids: {values: [[6, 0, 2], [1, 1, 0]], shape: [null, 3], dtype: int32}}
    layers: {table: "quantized(layers.Embedding(7, 5, mask_zero=True), ids, [w], 'int4/-1')"}
    call: table(ids)
    reference: ref.quantization.rounded(w, "int4/-1", 1)[ids]
    also: [traced]
    masking: makes
    expect:
      shape: [null, 3, 5]
      dtype: float32
      mask: ids != 0
      holds: np.abs(result - w[ids]) <= np.abs(w[ids]).max(-1, keepdims=True) / 14
      state: {table: {embeddings: "ref.quantization.pack(ref.quantization.abs_max(w, 1, (-8, 7))[0], 4, 1)", embeddings_scale: "7 / np.abs(w).max(1)"}}
  Embedding_grouped:
    inputs: {ids: {values: [[6, 0, 2], [1, 1, 0]], shape: [null, 3], dtype: int32}}
    layers: {table: "quantized(layers.Embedding(7, 5), ids, [w], 'int4/3')"}
    define: {stored: "ref.quantization.grouped(w.T, 3)"}
    call: table(ids)
    reference: ref.quantization.rounded(w, "int4/3", 1)[ids]
    also: [traced, jit]
    expect:
      shape: [null, 3, 5]
      dtype: float32
      holds: np.abs(result - w[ids]) <= np.abs(w[ids]).max(-1, keepdims=True) / 15
      state: {table: {embeddings: "ref.quantization.pack(stored[0].T, 4, 1)", embeddings_scale: "stored[1].T", embeddings_zero: "stored[2].T"}}
  mixed_precision:
    matrix: {half: [float16, bfloat16], scheme: [int4/-1, int4/4]}
    inputs: {ids: {values: [5, 0], dtype: int32}}
    call: (quantized(layers.Dense(5, use_bias=False, dtype="mixed_" + half), x, [w], scheme)(x), quantized(layers.Embedding(7, 5, dtype="mixed_" + half), ids, [w], scheme)(ids))
    reference: (ref.quantization.product(x, w, scheme), ref.quantization.rounded(w, scheme, 1)[ids])
    expect: {dtype: half}
