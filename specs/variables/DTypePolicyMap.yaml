title: A DTypePolicyMap gives each layer the policy of its path, by an exact key or a full regular expression
since: "3.4"
python: policies.py
params:
  entries: {encoder/dense: bfloat16, encoder/.*: float16, decoder: mixed_bfloat16}
modes: [eager]
cases:
  lookup:
    matrix:
      path_and_policy:
        - [encoder/dense, bfloat16]
        - [encoder/attention/query, float16]
        - [decoder, mixed_bfloat16]
        - [decoder/dense, mixed_float16]
        - [my/decoder, mixed_float16]
    call: with_entries(keras.dtype_policies.DTypePolicyMap("mixed_float16"), entries)[path_and_policy[0]].name
    reference: path_and_policy[1]
  policy_map:
    call: "keras.dtype_policies.DTypePolicyMap(policy_map={'a': keras.DTypePolicy('float16')})['a'].name"
    expect: {values: float16, dtype: string}
  answers_for_its_default:
    call: >-
      [(p.name, p.default_policy.name, p.compute_dtype, p.variable_dtype, p.quantization_mode)
      for p in [keras.dtype_policies.DTypePolicyMap(default_policy="int8_from_mixed_bfloat16")]]
    reference: ("map_int8_from_mixed_bfloat16", "int8_from_mixed_bfloat16", "bfloat16", "float32", "int8")
  defaults_to_the_global_policy:
    config: {dtype_policy: mixed_bfloat16}
    call: keras.dtype_policies.DTypePolicyMap()["a"].name
    expect: {values: mixed_bfloat16, dtype: string}
  is_a_mapping:
    call: >-
      [(len(p), list(p), "encoder/.*" in p, "encoder/other" in p)
      for p in [without(with_entries(keras.dtype_policies.DTypePolicyMap(), entries), "encoder/dense")]]
    reference: (2, ("encoder/.*", "decoder"), True, False)
  in_layers:
    inputs: {x: {shape: [2, 3]}}
    call: >-
      [(dense.build((None, 3)), dense(x), dense.kernel.value)[1:] for policies in [with_entries(keras.dtype_policies.DTypePolicyMap("float16"), entries)]
      for dense in [layers.Dense(1, name=name, dtype=policies) for name in ("decoder", "other")]]
    expect: {outputs: [{dtype: bfloat16}, {dtype: float32}, {dtype: float16}, {dtype: float16}]}
    compare: [shape, dtype]
  in_the_call_that_builds_a_layer:
    inputs: {x: {shape: [2, 3]}}
    call: layers.Dense(1, kernel_initializer="ones", name="decoder", dtype=with_entries(keras.dtype_policies.DTypePolicyMap("float32"), entries))(x)
    reference: x.sum(axis=1, keepdims=True)
    expect: {dtype: bfloat16}
  config:
    call: >-
      [(p["a"].name, p["b"].name, p["other"].name) for p in [reloaded_under("bfloat16", with_entries(
      keras.dtype_policies.DTypePolicyMap("mixed_float16"), {"a": "float16", "b": "int8_from_float32"}))]]
    reference: ("float16", "int8_from_float32", "mixed_float16")
  config_with_a_policy_as_the_default:
    call: reloaded_under("bfloat16", keras.dtype_policies.DTypePolicyMap(keras.DTypePolicy("mixed_float16")))["a"].name
    expect: {values: mixed_float16, dtype: string}
  config_without_a_default_follows_the_global_policy:
    call: >-
      [(q["a"].name, q["b"].name, q["other"].name, p["b"].name)
      for p in [with_entries(keras.dtype_policies.DTypePolicyMap(), {"a": "float32", "b": "int8_from_float32"})]
      for q in [reloaded_under("bfloat16", p)]]
    reference: ("bfloat16", "int8_from_bfloat16", "bfloat16", "int8_from_float32")
  two_patterns_match:
    call: "with_entries(keras.dtype_policies.DTypePolicyMap(), {'a.*': 'float16', '.*b': 'float16'})['ab']"
    expect: {raises: {type: ValueError, match: matches multiple}}
  repeated_key:
    call: with_entries(with_entries(keras.dtype_policies.DTypePolicyMap(), entries), entries)
    expect: {raises: {type: ValueError, match: already exist}}
  value_is_no_policy:
    call: "with_entries(keras.dtype_policies.DTypePolicyMap(), {'a': 'float17'})"
    expect: {raises: {type: ValueError, match: Cannot interpret}}
  default_is_a_map:
    call: keras.dtype_policies.DTypePolicyMap(keras.dtype_policies.DTypePolicyMap())
    expect: {raises: {type: ValueError, match: cannot be a `DTypePolicyMap`}}
  policy_map_is_no_dict:
    call: keras.dtype_policies.DTypePolicyMap(policy_map=["float16"])
    expect: {raises: {type: TypeError, match: must be a dict}}
