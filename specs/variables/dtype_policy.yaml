title: dtype_policy gives the global policy, which starts as floatx
modes: [eager]
cases:
  the_one_that_was_set:
    config: {dtype_policy: mixed_bfloat16}
    call: "[read().name for read in (keras.config.dtype_policy, keras.mixed_precision.dtype_policy, keras.mixed_precision.global_policy)]"
    reference: ("mixed_bfloat16",) * 3
  floatx_in_a_new_session:
    config: {floatx: float16, dtype_policy: mixed_bfloat16}
    call: (keras.backend.clear_session(free_memory=False), keras.mixed_precision.dtype_policy().name)[1]
    expect: {values: float16, dtype: string}
