title: A QuantizedFloat8DTypePolicy also says how many past maxima a float8 layer keeps
since: "3.3"
layers:
  policy: keras.dtype_policies.QuantizedFloat8DTypePolicy("float8", "mixed_bfloat16", amax_history_length=7)
modes: [eager]
cases:
  dtypes:
    call: (policy.name, policy.quantization_mode, policy.compute_dtype, policy.variable_dtype)
    reference: ("float8_from_mixed_bfloat16", "float8", "bfloat16", "float32")
  settings:
    call: policy.amax_history_length
    reference: "7"
  default_history:
    call: keras.dtype_policies.QuantizedFloat8DTypePolicy("float8", "float32").amax_history_length
    expect: {values: 1024}
  a_layer_keeps_that_history:
    call: "[(dense.build((None, 3)), dense.kernel_amax_history.value)[1] for dense in [layers.Dense(2, dtype=policy)]]"
    reference: np.zeros(7)
  history_is_an_integer:
    call: keras.dtype_policies.QuantizedFloat8DTypePolicy("float8", "float32", 7.0)
    expect: {raises: {type: TypeError, match: must be an integer}}
  source_defaults_to_the_global_policy:
    config: {dtype_policy: bfloat16}
    call: keras.dtype_policies.QuantizedFloat8DTypePolicy("float8").name
    expect: {values: float8_from_bfloat16, dtype: string}
  config:
    call: "[(p.name, p.amax_history_length, p == policy) for p in [policy.from_config(policy.get_config())]]"
    reference: ("float8_from_mixed_bfloat16", 7, True)
  differs_from_other_settings:
    matrix: {other: [[float8, mixed_bfloat16, 8], [float8, bfloat16, 7]]}
    call: policy == keras.dtype_policies.QuantizedFloat8DTypePolicy(*other)
    expect: {values: false}
