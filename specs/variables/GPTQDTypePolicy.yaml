title: A GPTQDTypePolicy reads its weight bits and group size from the mode
since: "3.12"
layers:
  policy: keras.dtype_policies.GPTQDTypePolicy("gptq/3/32", "mixed_bfloat16")
modes: [eager]
cases:
  dtypes:
    call: (policy.name, policy.quantization_mode, policy.compute_dtype, policy.variable_dtype)
    reference: ("gptq/3/32_from_mixed_bfloat16", "gptq", "bfloat16", "float32")
  settings:
    call: (policy.weight_bits, policy.group_size)
    reference: (3, 32)
  accepts_weight_bits:
    matrix: {n: [2, 4, 8]}
    call: keras.dtype_policies.GPTQDTypePolicy(f"gptq/{n}/32", "float32").weight_bits
    reference: n
  accepts_group_size:
    matrix: {n: [-1, 1]}
    call: keras.dtype_policies.GPTQDTypePolicy(f"gptq/4/{n}", "float32").group_size
    reference: n
  source_defaults_to_the_global_policy:
    config: {dtype_policy: bfloat16}
    call: keras.dtype_policies.GPTQDTypePolicy("gptq/3/32").name
    expect: {values: gptq/3/32_from_bfloat16, dtype: string}
  config:
    call: "[(p.name, p.weight_bits, p.group_size, p == policy) for p in [policy.from_config(policy.get_config())]]"
    reference: ("gptq/3/32_from_mixed_bfloat16", 3, 32, True)
  differs_from_other_settings:
    matrix: {other: [[gptq/4/32, mixed_bfloat16], [gptq/3/16, mixed_bfloat16], [gptq/3/32, bfloat16]]}
    call: policy == keras.dtype_policies.GPTQDTypePolicy(*other)
    expect: {values: false}
  malformed_mode:
    matrix: {mode: [gptq/4, awq/4/32, gptq/4/32/1, gptq/four/32]}
    call: keras.dtype_policies.GPTQDTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Expected format}}
  invalid_weight_bits:
    matrix: {mode: [gptq/1/32, gptq/5/32]}
    call: keras.dtype_policies.GPTQDTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Invalid weight_bits}}
  invalid_group_size:
    matrix: {mode: [gptq/4/0, gptq/4/-2]}
    call: keras.dtype_policies.GPTQDTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Invalid group_size}}
