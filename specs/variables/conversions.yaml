title: A variable becomes the array, and a config the policies, that the caller asks for
since: "3.4"
python: conversions.py
modes: [eager]
cases:
  an_array_of_another_dtype:
    call: as_array(keras.Variable([2.75, -1.5]), "int32")
    expect: {values: [2, -1], dtype: int32}
  a_map_with_a_custom_policy:
    layers: {policies: 'keras.dtype_policies.DTypePolicyMap("float32", dict(dense=OwnPolicy("mixed_float16")))'}
    steps:
      kind: {call: 'isinstance(copied(policies)["dense"], OwnPolicy)', expect: {values: true}}
      name: {call: 'copied(policies)["dense"].name == "mixed_float16"', expect: {values: true}}
