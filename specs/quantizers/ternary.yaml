title: A ternary layer stores the signs of its large weights, five in a byte, and one size for all
since: "3.16"
python: quantized.py
inputs:
  x: {shape: [null, 6], range: [-2, 2]}
  w: {shape: [6, 7]}
  b: {shape: [7]}
define:
  stored: ref.quantization.ternary(w)
call: dense(x)
reference: x @ np.multiply(*stored) + b
modes: [eager]
# With m for the mean size, a weight becomes the nearest of -m, 0 and m. So it moves by at most m / 2, or by
# what it exceeds m.
cases:
  Dense:
    layers: {dense: "quantized(layers.Dense(7), x, [w, b], 'ternary')"}
    also: [symbolic, traced, jit, grad]
    expect:
      shape: [null, 7]
      dtype: float32
      holds: np.abs(result - x @ w - b) <= np.abs(x) @ np.maximum(np.abs(w).mean() / 2, np.abs(w) - np.abs(w).mean())
      state: {dense: {kernel: "ref.quantization.pack_ternary(stored[0], 1)", kernel_scale: "stored[1]"}}
      grad: {x: numeric}
  TernaryDense_gives_what_it_gave_before:
    matrix: {threshold: [null, 0.0, 0.6]}
    layers:
      before: built(layers.TernaryDense(7, threshold, "tanh"), x, [w, b])
      dense: quantized(layers.TernaryDense(7, threshold, "tanh"), x, [w, b], "ternary")
    define: {stored: "ref.quantization.ternary(w, threshold)"}
    call: (before(x), dense(x))
    reference: (np.tanh(x @ np.multiply(*stored) + b),) * 2
    expect:
      state: {dense: {kernel: "ref.quantization.pack_ternary(stored[0], 1)", kernel_scale: "stored[1]"}}
  zeros_and_a_weight_on_the_threshold:
    matrix: {factor: [0, 1]}
    inputs: {x: [[1]], w: [[1, -1, 4, -2]]}
    call: quantized(layers.Dense(4, use_bias=False), x, [w * factor], "ternary")(x)
    reference: factor * np.array([[0.0, 0, 2, -2]])
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    inputs: {x: [[1, -2, 0.5, 0.25, 1, 2]]}
    layers: {dense: "quantized(layers.Dense(7, use_bias=False, dtype='mixed_' + half), x, [w], 'ternary')"}
    reference: x @ np.multiply(*stored)
    expect: {dtype: half}
  other_layers_do_not_offer_it:
    matrix: {einsum: [false, true]}
    call: quantized(layers.EinsumDense("ab,bc->ac", 7) if einsum else layers.Embedding(6, 7), x, [w], "ternary")
    expect: {raises: {type: NotImplementedError, match: ternary}}
  TernaryDense_offers_no_other_mode:
    call: quantized(layers.TernaryDense(7), x, [w, b], "int8")
    expect: {raises: {type: NotImplementedError, match: int8}}
