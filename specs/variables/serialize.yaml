title: dtype_policies.serialize gives a policy's class and the arguments that make it again
since: "3.3"
modes: [eager]
cases:
  plain:
    call: "[(c['class_name'], c['config']['name']) for c in [keras.dtype_policies.serialize(keras.DTypePolicy('mixed_float16'))]]"
    reference: ("DTypePolicy", "mixed_float16")
  quantized:
    call: >-
      [(c["class_name"], c["config"]) for c in
      [keras.dtype_policies.serialize(keras.dtype_policies.QuantizedFloat8DTypePolicy("float8", "bfloat16", 7))]]
    reference: '("QuantizedFloat8DTypePolicy", {"mode": "float8", "source_name": "bfloat16", "amax_history_length": 7})'
