title: dtype_policies.deserialize makes the policy that a config describes
since: "3.3"
python: policies.py
modes: [eager]
cases:
  by_class_name:
    matrix:
      kind_and_mode:
        - [QuantizedDTypePolicy, int8]
        - [QuantizedFloat8DTypePolicy, float8]
        - [Int4DTypePolicy, int4/32]
        - [GPTQDTypePolicy, gptq/3/32]
        - [AWQDTypePolicy, awq/4/32]
    call: >-
      keras.dtype_policies.deserialize(
      {"class_name": kind_and_mode[0], "config": {"mode": kind_and_mode[1], "source_name": "bfloat16"}}).name
    reference: kind_and_mode[1] + "_from_bfloat16"
  round_trip:
    matrix: {name: [mixed_float16, int8_from_bfloat16]}
    call: keras.dtype_policies.deserialize(keras.dtype_policies.serialize(keras.dtype_policies.get(name))).name
    reference: name
  custom_objects:
    call: >-
      [(isinstance(p, OwnPolicy), p.name) for p in [keras.dtype_policies.deserialize(
      {"class_name": "OwnPolicy", "config": {"name": "float16"}}, custom_objects={"OwnPolicy": OwnPolicy})]]
    reference: (True, "float16")
  unknown_class:
    call: "keras.dtype_policies.deserialize({'class_name': 'OwnPolicy', 'config': {'name': 'float16'}})"
    expect: {raises: {type: TypeError, match: Could not locate class}}
