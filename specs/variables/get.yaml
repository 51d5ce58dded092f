title: dtype_policies.get makes a policy from a name, a dtype or a config
since: "3.3"
modes: [eager]
cases:
  by_name:
    matrix:
      name: [float16, mixed_bfloat16, int8, int8_from_mixed_bfloat16, int4_from_float32, int4/32_from_float32, float8_from_float16, gptq/3/32_from_bfloat16, awq/4/16_from_float32]
    call: "[(p.name, p.quantization_mode or 'none') for p in [keras.dtype_policies.get(name)]]"
    reference: (name, name.split("_")[0].split("/")[0] if "_from_" in name else "none")
  names_carry_settings:
    call: >-
      (keras.dtype_policies.get("int4/32_from_float32").block_size,
      keras.dtype_policies.get("gptq/3/16_from_float32").weight_bits,
      keras.dtype_policies.get("awq/4/64_from_float32").group_size,
      keras.dtype_policies.get("float8_from_float32").amax_history_length)
    reference: (32, 3, 64, 1024)
  none_is_the_global_policy:
    config: {dtype_policy: mixed_bfloat16}
    call: (keras.dtype_policies.get(None).name, keras.dtype_policies.get("int8_from_None").name)
    reference: ("mixed_bfloat16", "int8_from_mixed_bfloat16")
  keeps_a_policy:
    call: "[keras.dtype_policies.get(p) is p for p in [keras.DTypePolicy('float16')]]"
    expect: {values: true}
  by_config:
    call: "keras.dtype_policies.get({'class_name': 'DTypePolicy', 'config': {'name': 'mixed_float16'}}).name"
    expect: {values: mixed_float16, dtype: string}
  by_the_backends_dtype:
    call: keras.dtype_policies.get(ops.ones(2, "float16").dtype).name
    expect: {values: float16, dtype: string}
  unknown_name:
    matrix: {name: [float17, int7_from_float32, int8_from_, int8_from_int8_from_float32]}
    call: keras.dtype_policies.get(name)
    expect: {raises: {type: ValueError, match: Cannot convert}}
  not_a_dtype:
    call: keras.dtype_policies.get(16)
    expect: {raises: {type: ValueError, match: Cannot interpret}}
