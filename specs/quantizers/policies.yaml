title: A quantized dtype policy makes a new layer store codes, and quantizes a built one
since: "3.14"
python: quantized.py
inputs:
  x: {shape: [2, 6]}
  w: {shape: [6, 5]}
modes: [eager]
cases:
  set_on_a_built_layer:
    matrix: {scheme: [int8, int4/-1, int4/4]}
    layers: {dense: "with_policy(built(layers.Dense(5, use_bias=False), x, [w]), scheme + '_from_float32')"}
    call: (dense(x), dense.dtype_policy.name)
    reference: (ref.quantization.product(x, w, scheme), scheme + "_from_float32")
  set_on_a_built_Embedding:
    matrix: {scheme: [int8, int4/-1, int4/4]}
    call: with_policy(built(layers.Embedding(6, 5), x, [w]), scheme + "_from_float32")(ops.arange(6))
    reference: ref.quantization.rounded(w, scheme, 1)
  int4_with_no_block_size_is_per_channel:
    call: with_policy(built(layers.Dense(5, use_bias=False), x, [w]), "int4_from_float32")(x)
    reference: ref.quantization.product(x, w, "int4/-1")
  new_layer_takes_the_weights_of_a_quantized_one:
    matrix: {scheme: [int8, int4/-1, int4/4]}
    layers: {source: "quantized(layers.Dense(5, use_bias=False), x, [w], scheme)"}
    call: built(layers.Dense(5, use_bias=False, dtype=scheme + "_from_float32"), x, source.get_weights())(x)
    reference: ref.quantization.product(x, w, scheme)
  # The bias is a float weight that the policy does not touch, wherever it stands among the others.
  new_layer_with_a_bias_takes_them_too:
    matrix: {scheme: [int8, int4/4]}
    inputs: {b: {shape: [5]}}
    layers: {source: "quantized(layers.Dense(5), x, [w, b], scheme)"}
    call: built(layers.Dense.from_config(source.get_config()), x, source.get_weights())(x)
    reference: ref.quantization.product(x, w, scheme) + b
  new_int8_layer_divides_by_its_scale:
    layers: {dense: {make: "layers.Dense(2, use_bias=False, dtype='int8_from_float32')", weights: [{values: [[127, -50], [10, 127]], dtype: int8}, [100, 50]]}}
    inputs: {x: [[127, 1]]}
    call: dense(x)
    reference: x @ [[1.27, -1], [0.1, 2.54]]
  new_ternary_layer_starts_at_zero:
    call: layers.Dense(5, dtype="ternary_from_float32")(x)
    reference: np.zeros((2, 5))
  length_of_the_float8_history:
    layers: {dense: "layers.Dense(5, dtype=keras.dtype_policies.QuantizedFloat8DTypePolicy('float8', 'float32', 16))"}
    call: (dense(x), dense.inputs_amax_history.shape[0], reloaded(dense, x).layers[1].inputs_amax_history.shape[0])[1:]
    reference: (16, 16)
  map_chooses_by_path:
    layers:
      policies: keras.dtype_policies.DTypePolicyMap(policy_map=dict(chosen=keras.dtype_policies.get("int8_from_float32")))
    call: "[(one(x), one.kernel.dtype)[1] for one in [layers.Dense(5, dtype=policies, name=name) for name in ('chosen', 'other')]]"
    reference: ("int8", "float32")
  calibrated_modes_need_data:
    matrix: {policy: [gptq/4/128_from_float32, awq/4/128_from_float32]}
    call: with_policy(built(layers.Dense(5, use_bias=False), x, [w]), policy)
    expect: {raises: {type: ValueError, match: requires a calibration dataset}}
