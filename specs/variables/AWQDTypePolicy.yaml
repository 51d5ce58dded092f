title: An AWQDTypePolicy has four weight bits, and reads its group size from the mode
since: "3.14"
layers:
  policy: keras.dtype_policies.AWQDTypePolicy("awq/4/32", "mixed_bfloat16")
modes: [eager]
cases:
  dtypes:
    call: (policy.name, policy.quantization_mode, policy.compute_dtype, policy.variable_dtype)
    reference: ("awq/4/32_from_mixed_bfloat16", "awq", "bfloat16", "float32")
  settings:
    call: (policy.weight_bits, policy.group_size)
    reference: (4, 32)
  accepts_group_size:
    matrix: {n: [-1, 1]}
    call: keras.dtype_policies.AWQDTypePolicy(f"awq/4/{n}", "float32").group_size
    reference: n
  source_defaults_to_the_global_policy:
    config: {dtype_policy: bfloat16}
    call: keras.dtype_policies.AWQDTypePolicy("awq/4/32").name
    expect: {values: awq/4/32_from_bfloat16, dtype: string}
  config:
    call: "[(p.name, p.weight_bits, p.group_size, p == policy) for p in [policy.from_config(policy.get_config())]]"
    reference: ("awq/4/32_from_mixed_bfloat16", 4, 32, True)
  differs_from_other_settings:
    matrix: {other: [[awq/4/16, mixed_bfloat16], [awq/4/32, bfloat16]]}
    call: policy == keras.dtype_policies.AWQDTypePolicy(*other)
    expect: {values: false}
  malformed_mode:
    matrix: {mode: [awq/4, gptq/4/32, awq/4/many]}
    call: keras.dtype_policies.AWQDTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Expected format}}
  invalid_weight_bits:
    matrix: {mode: [awq/3/32, awq/8/32]}
    call: keras.dtype_policies.AWQDTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Invalid weight_bits}}
  invalid_group_size:
    matrix: {mode: [awq/4/0, awq/4/-2]}
    call: keras.dtype_policies.AWQDTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Invalid group_size}}
