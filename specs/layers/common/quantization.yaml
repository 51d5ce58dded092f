title: A quantized layer gives nearly the results of its float weights, also with LoRA and after saving
python: changes.py
# An odd size on the packed axis makes int4 pad its last byte.
inputs:
  x: {shape: [2, 3], range: [-1, 1]}
  w: {shape: [3, 5], range: [-1, 1]}
  ids: {values: [[2, 0], [1, 2]], dtype: int32}
modes: [eager]
# A weight is off by at most half a step: 1/254 in int8, and 1/14 in int4. A product adds three such terms,
# and its input is rounded to 1/254 too.
cases:
  Dense_int8:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.Dense(5, use_bias=False), x, [w], "int8", lora), x)(x)
    reference: x @ w
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.03}}
  Dense_int4:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.Dense(5, use_bias=False), x, [w], "int4", lora), x)(x)
    reference: x @ w
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.24}}
  EinsumDense_int8:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.EinsumDense("ab,bc->ac", 5), x, [w], "int8", lora), x)(x)
    reference: x @ w
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.03}}
  EinsumDense_int4:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.EinsumDense("ab,bc->ac", 5), x, [w], "int4", lora), x)(x)
    reference: x @ w
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.24}}
  Embedding_int8:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.Embedding(3, 5), ids, [w], "int8", lora), ids)(ids)
    reference: w[ids]
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.005}}
  Embedding_int4:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.Embedding(3, 5), ids, [w], "int4", lora), ids)(ids)
    reference: w[ids]
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.08}}
  ReversibleEmbedding_int8:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.ReversibleEmbedding(3, 5), ids, [w], "int8", lora), ids)(ids)
    reference: w[ids]
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.005}}
  ReversibleEmbedding_int4:
    matrix: {lora: [false, true], saved: [false, true]}
    call: (reloaded if saved else unchanged)(quantized(layers.ReversibleEmbedding(3, 5), ids, [w], "int4", lora), ids)(ids)
    reference: w[ids]
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0.08}}
  ReversibleEmbedding_in_reverse:
    matrix: {tied: [true, false]}
    inputs: {y: {shape: [2, 5], range: [-1, 1]}}
    call: quantized(layers.ReversibleEmbedding(3, 5, tied), ids, [w] if tied else [w, ops.transpose(w)], "int8")(y, reverse=True)
    reference: y @ w.T
    expect: {tolerance: {rtol: 0, atol: 0.05}}
  Dense_shows_its_kernel_unpacked:
    matrix: {bits: [int8, int4]}
    call: ops.convert_to_tensor(quantized(layers.Dense(5, use_bias=False), x, [w], bits).kernel)
    expect: {shape: [3, 5]}
  EinsumDense_shows_its_kernel_unpacked:
    matrix: {bits: [int8, int4]}
    call: ops.convert_to_tensor(quantized(layers.EinsumDense("ab,bc->ac", 5), x, [w], bits).kernel)
    expect: {shape: [3, 5]}
  Embedding_shows_its_table_unpacked:
    matrix: {bits: [int8, int4]}
    call: ops.convert_to_tensor(quantized(layers.Embedding(3, 5), ids, [w], bits).embeddings)
    expect: {shape: [3, 5]}
  Sequential_quantizes_its_layers:
    call: quantized(keras.Sequential([layers.Dense(5, use_bias=False), layers.ReLU()]), x, [w], "int8").layers[0].quantization_mode
    expect: {values: int8, dtype: string}
