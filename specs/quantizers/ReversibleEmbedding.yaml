title: A quantized ReversibleEmbedding looks up and projects back with its rounded tables
since: "3.14"
python: quantized.py
inputs:
  ids: {values: [[6, 0, 2], [1, 1, 0]], shape: [null, 3], dtype: int32}
  x: {shape: [null, 3, 5]}
  w: {shape: [7, 5]}
  back: {shape: [5, 7]}
matrix: {scheme: [int8, int4/-1, int4/3], tied: [true, false]}
layers:
  table: quantized(layers.ReversibleEmbedding(7, 5, tied, mask_zero=True), ids, [w] if tied else [w, back], scheme)
modes: [eager]
# The bounds are those of int8.yaml and int4.yaml, for values of size 1 or less.
cases:
  forward:
    call: table(ids)
    reference: ref.quantization.rounded(w, scheme, 1)[ids]
    masking: makes
    expect: {dtype: float32, mask: ids != 0, holds: "np.abs(result - w[ids]) <= 1 / (254 if scheme == 'int8' else 14)"}
  reverse:
    call: table(x, reverse=True)
    reference: ref.quantization.product(x, w.T if tied else back, scheme)
    also: [traced]
    expect:
      shape: [null, 3, 7]
      dtype: float32
      holds: np.abs(result - x @ (w.T if tied else back)) <= ((np.abs(x) + 1 + 1 / 254) / 254 if scheme == "int8" else np.abs(x) / 14).sum(-1, keepdims=True)
  reverse_compiled:
    matrix: {scheme: [int8], tied: [true]}
    call: table(x, reverse=True)
    reference: ref.quantization.product(x, w.T, scheme)
    modes: [jit]
  # To train what comes before the output head, the gradient must pass the rounding, as it does in Dense.
  reverse_gradient:
    matrix: {scheme: [int8, int4/3], tied: [true]}
    call: table(x, reverse=True)
    reference: ref.quantization.product(x, w.T, scheme)
    also: [grad]
    expect: {grad: {x: "np.ones(x.shape) * ref.quantization.rounded(w, scheme, 1).sum(0)"}}
  soft_cap_and_reverse_dtype:
    matrix: {scheme: [int8, int4/-1, int4/3]}
    layers: {table: "quantized(layers.ReversibleEmbedding(7, 5, logit_soft_cap=0.5, reverse_dtype='float32', dtype='mixed_bfloat16'), ids, [w], scheme)"}
    inputs: {x: {shape: [null, 3, 5], dtype: bfloat16}}
    call: table(x, reverse=True)
    reference: 0.5 * np.tanh(ref.quantization.product(x, w.T, scheme) / 0.5)
    # The scales are read as bfloat16, which moves each of five terms by at most 1/256.
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.02}}
