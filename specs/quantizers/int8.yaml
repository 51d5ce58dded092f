title: An int8 layer stores 255 levels for each channel, and multiplies them with inputs that are rounded likewise
since: "3.3"
python: quantized.py
inputs:
  x: {shape: [null, 6], range: [-2, 2]}
  w: {shape: [6, 5]}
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
# The largest size in a channel is 127 steps, so rounding moves a value by at most 1/254 of it. If the
# factors of a product move by at most dx and dw, it moves by at most (|x| + dx)(|w| + dw) - |x||w|.
cases:
  Dense:
    layers: {dense: "quantized(layers.Dense(5), x, [w, b], 'int8')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int8") + b
    also: [symbolic, traced, jit, grad]
    expect:
      shape: [null, 5]
      dtype: float32
      holds: np.abs(result - x @ w - b) <= (np.abs(x) + np.abs(x).max(1, keepdims=True) / 254) @ (np.abs(w) + np.abs(w).max(0) / 254) - np.abs(x) @ np.abs(w)
      state: {dense: {kernel: "ref.quantization.abs_max(w, 0)[0]", kernel_scale: "127 / np.abs(w).max(0)", bias: b}}
      # It passes the rounding of the inputs as if there were none.
      grad: {x: "np.ones((2, 5)) @ ref.quantization.rounded(w, 'int8').T"}
  Dense_with_more_axes_and_an_activation:
    inputs: {x: {shape: [null, 3, 6], mask: [[true, true, false], [true, false, false]]}}
    layers: {dense: "quantized(layers.Dense(5, 'tanh'), x, [w, b], 'int8')"}
    call: dense(x)
    reference: np.tanh(ref.quantization.product(x, w, "int8") + b)
    masking: passes
  Dense_with_channels_of_any_size:
    inputs: {x: [[0, 0], [1000, -300], [0.001, 0.0004]], w: [[0, 500, 0.002], [0, -70, -0.003]]}
    call: quantized(layers.Dense(3, use_bias=False), x, [w], "int8")(x)
    reference: ref.quantization.product(x, w, "int8")
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  # 2,048 products of 127 * 127 overflow 16 bits.
  Dense_with_a_long_sum:
    call: quantized(layers.Dense(8, use_bias=False), ops.ones((1, 2048)), [ops.ones((2048, 8))], "int8")(ops.ones((32, 2048)))
    reference: np.full((32, 8), 2048.0)
  EinsumDense:
    matrix: {equation: ["abc,bcd->ad", "abc,bde->acde", "abc,bde->aedc", "abc,dce->abde", "...c,dce->...de", "abc,bcd->adb"]}
    inputs: {x: {shape: [null, 3, 4]}, w: {shape: [3, 4, 5]}}
    layers: {dense: "quantized(layers.EinsumDense(equation, output_shapes[equation]), x, [w], 'int8')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int8", equation)
    expect:
      dtype: float32
      holds: np.abs(result - np.einsum(equation, x, w)) <= np.einsum(equation, np.abs(x) + 1 / 254, np.abs(w) + 1 / 254) - np.einsum(equation, np.abs(x), np.abs(w))
  EinsumDense_with_a_bias_and_a_gradient:
    inputs: {x: {shape: [null, 3, 4]}, w: {shape: [3, 4, 5]}}
    layers: {dense: "quantized(layers.EinsumDense('abc,dce->abde', (3, 3, 5), bias_axes='e'), x, [w, b], 'int8')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int8", "abc,dce->abde") + b
    also: [traced, grad]
    expect:
      shape: [null, 3, 3, 5]
      state: {dense: {kernel: "ref.quantization.abs_max(w, 1)[0]"}}
      grad: {x: "np.ones(x.shape) * ref.quantization.rounded(w, 'int8', 1).sum((0, 2))"}
  Embedding:
    inputs: {ids: {values: [[5, 0, 2], [1, 1, 0]], shape: [null, 3], dtype: int32}}
    layers: {table: "quantized(layers.Embedding(6, 5, mask_zero=True), ids, [w], 'int8')"}
    call: table(ids)
    reference: ref.quantization.rounded(w, "int8", 1)[ids]
    also: [symbolic, traced, jit]
    masking: makes
    expect:
      shape: [null, 3, 5]
      dtype: float32
      mask: ids != 0
      holds: np.abs(result - w[ids]) <= np.abs(w[ids]).max(-1, keepdims=True) / 254
      state: {table: {embeddings: "ref.quantization.abs_max(w, 1)[0]", embeddings_scale: "127 / np.abs(w).max(1)"}}
  mixed_bfloat16:
    config: {dtype_policy: mixed_bfloat16}
    inputs: {ids: {values: [5, 0], dtype: int32}}
    call: (quantized(layers.Dense(5), x, [w, b], "int8")(x), quantized(layers.EinsumDense("ab,bc->ac", 5), x, [w], "int8")(x), quantized(layers.Embedding(6, 5), ids, [w], "int8")(ids))
    expect:
      outputs: 3
      dtype: bfloat16
      # Besides int8's error, up to eight roundings to bfloat16 each move a term by 1/256 of its size.
      holds:
        - np.abs(result[0] - x @ w - b) <= (np.abs(x) + 2 / 254) @ (np.abs(w) + 1 / 254) * (1 + 8 / 256) - np.abs(x) @ np.abs(w) + np.abs(b) / 128
        - np.abs(result[1] - x @ w) <= (np.abs(x) + 2 / 254) @ (np.abs(w) + 1 / 254) * (1 + 8 / 256) - np.abs(x) @ np.abs(w)
        - np.abs(result[2] - w[ids]) <= 1 / 254 + np.abs(w[ids]) / 128
