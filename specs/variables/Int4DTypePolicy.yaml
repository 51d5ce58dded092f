title: An Int4DTypePolicy reads its block size from the mode
since: "3.14"
layers:
  policy: keras.dtype_policies.Int4DTypePolicy("int4/32", "mixed_bfloat16")
modes: [eager]
cases:
  dtypes:
    call: (policy.name, policy.quantization_mode, policy.compute_dtype, policy.variable_dtype)
    reference: ("int4/32_from_mixed_bfloat16", "int4", "bfloat16", "float32")
  settings:
    call: policy.block_size
    reference: "32"
  accepts_block_size:
    matrix: {n: [-1, 1]}
    call: keras.dtype_policies.Int4DTypePolicy(f"int4/{n}", "float32").block_size
    reference: n
  older_spelling_of_per_channel:
    call: "[(p.name, p.block_size) for p in [keras.dtype_policies.Int4DTypePolicy('int4/None', 'float32')]]"
    reference: ("int4/-1_from_float32", -1)
  source_defaults_to_the_global_policy:
    config: {dtype_policy: bfloat16}
    call: keras.dtype_policies.Int4DTypePolicy("int4/32").name
    expect: {values: int4/32_from_bfloat16, dtype: string}
  config:
    call: "[(p.name, p.block_size, p == policy) for p in [policy.from_config(policy.get_config())]]"
    reference: ("int4/32_from_mixed_bfloat16", 32, True)
  differs_from_other_settings:
    matrix: {other: [[int4/16, mixed_bfloat16], [int4/32, bfloat16]]}
    call: policy == keras.dtype_policies.Int4DTypePolicy(*other)
    expect: {values: false}
  malformed_mode:
    matrix: {mode: [int4, int8/32, int4/32/2, int4/many]}
    call: keras.dtype_policies.Int4DTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Expected format}}
  invalid_block_size:
    matrix: {mode: [int4/0, int4/-2]}
    call: keras.dtype_policies.Int4DTypePolicy(mode, "float32")
    expect: {raises: {type: ValueError, match: Invalid block_size}}
