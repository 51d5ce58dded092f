title: A quantized layer adds its LoRA update in floats, trains only that, and is saved with the update rounded in
since: "3.14"
python: quantized.py
inputs:
  x: {shape: [2, 7]}
  ids: {values: [[6, 0], [1, 2]], dtype: int32}
  w: {shape: [7, 5]}
  down: {shape: [7, 2]}
  up: {shape: [2, 5]}
matrix: {scheme: [int8, int4/-1, int4/4]}
layers:
  dense: with_lora(quantized(layers.Dense(5, use_bias=False), x, [w], scheme), down, up, lora_alpha=3)
define:
  update: 3 / 2 * down @ up
call: dense(x)
reference: ref.quantization.product(x, w, scheme) + x @ update
modes: [eager]
# The update is exact, so the bounds of int8.yaml and int4.yaml hold. Saving rounds the sum once more.
cases:
  Dense:
    expect: {dtype: float32}
  Dense_compiled:
    matrix: {scheme: [int8]}
    modes: [traced, jit]
  Dense_with_LoRA_before_it_is_quantized:
    layers: {dense: "converted(with_lora(built(layers.Dense(5, use_bias=False), x, [w]), down, up, lora_alpha=3), scheme)"}
  Dense_saved:
    call: (reloaded(dense, x)(x), dense(x))
    reference: (ref.quantization.product(x, ref.quantization.rounded(w, scheme) + update, scheme), ref.quantization.product(x, w, scheme) + x @ update)
  Dense_trains_only_the_update:
    inputs: {y: {shape: [2, 5]}}
    layers: {model: "model_of(dense, x)"}
    compile: optimizers.SGD(0.1), "mse"
    modes: [train]
    define: {slope: "3 / 2 * x.T @ (2 * (ref.quantization.product(x, w, scheme) + x @ update - y) / y.size)"}
    call: (model.train_on_batch(x, y), len(model.trainable_weights))[1]
    reference: "2"
    expect: {state: {model: {lora_kernel_a: down - 0.1 * slope @ up.T, lora_kernel_b: up - 0.1 * down.T @ slope}}}
  EinsumDense:
    inputs: {x: {shape: [2, 3, 4]}, w: {shape: [3, 4, 5]}, down: {shape: [3, 4, 2]}}
    layers: {dense: "with_lora(quantized(layers.EinsumDense('abc,bde->aedc', (5, 4, 4)), x, [w], scheme), down, up, lora_alpha=3)"}
    reference: ref.quantization.product(x, w, scheme, "abc,bde->aedc") + np.einsum("abc,bde->aedc", x, update)
  EinsumDense_that_sums_over_its_last_axis:
    inputs: {x: {shape: [2, 5]}}
    matrix: {scheme: [int8]}
    layers: {dense: "with_lora(quantized(layers.EinsumDense('ab,cb->ac', 7), x, [w], scheme), down, up, lora_alpha=3)"}
    reference: ref.quantization.product(x, w.T, scheme) + x @ update.T
  Embedding:
    layers: {table: "with_lora(quantized(layers.Embedding(7, 5), ids, [w], scheme), down, up, lora_alpha=3)"}
    call: table(ids)
    reference: (ref.quantization.rounded(w, scheme, 1) + update)[ids]
  ReversibleEmbedding:
    inputs: {x: {shape: [2, 5]}}
    layers: {table: "with_lora(quantized(layers.ReversibleEmbedding(7, 5), ids, [w], scheme), down, up, lora_alpha=3)"}
    call: (table(ids), table(x, reverse=True))
    reference: ((ref.quantization.rounded(w, scheme, 1) + update)[ids], ref.quantization.product(x, w.T, scheme) + x @ update.T)
  modes_that_refuse_it:
    matrix: {scheme: [float8, ternary]}
    expect: {raises: {type: NotImplementedError, match: lora is not currently supported}}
  modes_that_refuse_a_layer_that_has_it:
    matrix: {scheme: [float8, ternary]}
    call: converted(with_lora(built(layers.Dense(5, use_bias=False), x, [w]), down, up), scheme)
    expect: {raises: {type: NotImplementedError, match: lora is not currently supported}}
