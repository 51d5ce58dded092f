title: Model.quantize quantizes the layers that offer the mode and pass its filters, and leaves the others
since: "3.14"
python: quantized.py
inputs:
  ids: {values: [[5, 0, 2], [1, 1, 4]], dtype: int32}
  table: {shape: [6, 4]}
  w: {shape: [4, 6]}
  last: {shape: [6, 5]}
layers:
  model:
    make: built(keras.Sequential([keras.Input((3,), dtype="int32"), layers.Embedding(6, 4, name="words"), keras.Sequential([layers.Dense(6, use_bias=False, name="inner_dense"), layers.ReLU()]), layers.Dense(5, use_bias=False, name="head")]), ids, [table, w, last])
define:
  hidden: np.maximum(table[ids] @ w, 0)
  all_int8: ref.quantization.product(np.maximum(ref.quantization.product(ref.quantization.rounded(table, "int8", 1)[ids], w, "int8"), 0), last, "int8")
modes: [train_eager]
cases:
  # What was compiled for the float weights must not be used again.
  after_predicting:
    modes: [train_eager, train, train_jit]
    steps:
      before: {call: model.predict_on_batch(ids), reference: hidden @ last}
      quantize: model.quantize("int8")
      after: {call: model.predict_on_batch(ids), reference: all_int8}
  config:
    steps:
      quantize: model.quantize(config=keras.quantizers.Int4QuantizationConfig(block_size=2), verbose=False)
      after: model.predict_on_batch(ids)
    reference: np.maximum(ref.quantization.rounded(table, "int4/2", 1)[ids] @ ref.quantization.rounded(w, "int4/2"), 0) @ ref.quantization.rounded(last, "int4/2")
  filters:
    matrix: {filters: [^he, [nothing, ad$]]}
    steps:
      quantize: model.quantize(mode="int8", filters=filters)
      after: model.predict_on_batch(ids)
    reference: ref.quantization.product(hidden, last, "int8")
  function_as_a_filter:
    steps:
      quantize: "model.quantize('int8', filters=lambda layer: isinstance(layer, layers.Embedding))"
      after: model.predict_on_batch(ids)
    reference: np.maximum(ref.quantization.rounded(table, "int8", 1)[ids] @ w, 0) @ last
  two_modes_in_one_model:
    steps:
      some: model.quantize("int4", filters="inner")
      others: model.quantize("int8", filters="head")
      after: model.predict_on_batch(ids)
    reference: ref.quantization.product(np.maximum(ref.quantization.product(table[ids], w, "int4/128"), 0), last, "int8")
  skips_layers_without_the_mode:
    steps:
      quantize: model.quantize("float8")
      after: "[model.layers[0].quantization_mode is None, model.layers[1].layers[0].quantization_mode, model.layers[2].quantization_mode]"
    reference: (True, "float8", "float8")
  float_weights_are_gone:
    steps:
      quantize: model.quantize("int8")
      after: (len(model.trainable_weights), [one.dtype for one in model.weights])
    reference: (0, ("int8", "float32") * 3)
  shared_layer:
    inputs: {x: {shape: [2, 4]}, w: {shape: [4, 4]}}
    layers:
      dense: built(layers.Dense(4, use_bias=False), x, [w])
      twice: "[keras.Model(start, dense(dense(start))) for start in [keras.Input((4,))]][0]"
    steps:
      quantize: twice.quantize("int8")
      after: twice.predict_on_batch(x)
    reference: ref.quantization.product(ref.quantization.product(x, w, "int8"), w, "int8")
  neither_mode_nor_config:
    call: model.quantize()
    expect: {raises: {type: ValueError, match: either `mode` or `config`}}
  mode_contradicts_config:
    call: model.quantize("int8", keras.quantizers.Int4QuantizationConfig())
    expect: {raises: {type: ValueError, match: Contradictory}}
  config_of_another_type:
    call: model.quantize(config=dict(mode="int8"))
    expect: {raises: {type: ValueError, match: must be an instance}}
  unknown_argument:
    call: model.quantize("int8", bits=8)
    expect: {raises: {type: ValueError, match: Unrecognized keyword}}
  model_that_is_not_built:
    call: keras.Sequential([layers.Dense(2)]).quantize("int8")
    expect: {raises: {type: ValueError, match: built}}
