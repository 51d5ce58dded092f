title: set_dtype_policy sets the policy of the layers that are made after it
inputs:
  x: {shape: [2, 3]}
modes: [eager]
cases:
  only_later_layers:
    call: >-
      [layer(x) for layer in (layers.ReLU(), keras.mixed_precision.set_dtype_policy("mixed_float16"),
      layers.ReLU(), layers.ReLU(dtype="bfloat16")) if layer is not None]
    reference: (np.maximum(x, 0),) * 3
    expect: {outputs: [{dtype: float32}, {dtype: float16}, {dtype: bfloat16}]}
  takes_a_policy:
    call: (keras.mixed_precision.set_global_policy(keras.DTypePolicy("mixed_bfloat16")), layers.ReLU().dtype_policy.name)[1]
    expect: {values: mixed_bfloat16, dtype: string}
  leaves_floatx:
    call: (keras.config.set_dtype_policy("float16"), keras.config.floatx(), ops.ones(2))[1:]
    expect: {outputs: [{values: float32, dtype: string}, {values: [1, 1], dtype: float32}]}
  refuses_a_quantized_policy:
    call: keras.config.set_dtype_policy("int8_from_float32")
    expect: {raises: {type: ValueError, match: cannot be quantized}}
  not_a_policy:
    call: keras.config.set_dtype_policy(16)
    expect: {raises: {type: ValueError, match: Invalid `policy`}}
