title: A QuantizedDTypePolicy adds a quantization mode to the dtypes of its source policy
since: "3.1"
layers:
  policy: keras.dtype_policies.QuantizedDTypePolicy("int8", "mixed_bfloat16")
modes: [eager]
cases:
  dtypes:
    call: (policy.name, policy.quantization_mode, policy.compute_dtype, policy.variable_dtype)
    reference: ("int8_from_mixed_bfloat16", "int8", "bfloat16", "float32")
  int8_refuses_float16:
    matrix: {source: [float16, mixed_float16]}
    call: keras.dtype_policies.QuantizedDTypePolicy("int8", source)
    expect: {raises: {type: ValueError, match: compute_dtype='float16'}}
  other_modes_accept_float16:
    call: keras.dtype_policies.QuantizedDTypePolicy("float8", "mixed_float16").compute_dtype
    expect: {values: float16, dtype: string}
  differs_from_its_source:
    call: (policy == keras.DTypePolicy("mixed_bfloat16"), keras.DTypePolicy("mixed_bfloat16") == policy)
    reference: (False, False)
  a_layer_is_built_quantized:
    call: "[(dense.build((None, 3)), dense.kernel.dtype, dense.bias.dtype)[1:] for dense in [layers.Dense(2, dtype=policy)]]"
    reference: ("int8", "float32")
  source_defaults_to_the_global_policy:
    config: {dtype_policy: bfloat16}
    call: keras.dtype_policies.QuantizedDTypePolicy("int8").name
    expect: {values: int8_from_bfloat16, dtype: string}
  config:
    call: "[(p.name, p == policy) for p in [policy.from_config(policy.get_config())]]"
    reference: ("int8_from_mixed_bfloat16", True)
  differs_from_other_settings:
    matrix: {other: [[int4, mixed_bfloat16], [int8, bfloat16]]}
    call: policy == keras.dtype_policies.QuantizedDTypePolicy(*other)
    expect: {values: false}
  unknown_mode:
    matrix: {mode: [int7, float16]}
    call: keras.dtype_policies.QuantizedDTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Invalid quantization mode}}
