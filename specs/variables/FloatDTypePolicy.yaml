title: FloatDTypePolicy is DTypePolicy under an older name
modes: [eager]
cases:
  dtypes:
    call: "[(p.name, p.compute_dtype, p.variable_dtype) for p in [keras.dtype_policies.FloatDTypePolicy('mixed_float16')]]"
    reference: ("mixed_float16", "float16", "float32")
  equals_a_dtype_policy:
    call: >-
      (keras.FloatDTypePolicy("float16") == keras.DTypePolicy("float16"),
      keras.DTypePolicy("float16") == keras.FloatDTypePolicy("float16"),
      keras.FloatDTypePolicy("float16") == keras.DTypePolicy("float32"))
    reference: (True, True, False)
  config:
    call: keras.FloatDTypePolicy.from_config(keras.FloatDTypePolicy("mixed_bfloat16").get_config()).name
    expect: {values: mixed_bfloat16, dtype: string}
