title: A DTypePolicy gives a layer one dtype for its variables and one for its computation
inputs:
  x: {shape: [2, 3]}
params:
  dtypes:  # For computing, and for variables.
    float32: [float32, float32]
    float16: [float16, float16]
    bfloat16: [bfloat16, bfloat16]
    mixed_float16: [float16, float32]
    mixed_bfloat16: [bfloat16, float32]
modes: [eager]
cases:
  names:
    matrix: {name: [float32, float16, bfloat16, mixed_float16, mixed_bfloat16]}
    call: "[(p.name, p.compute_dtype, p.variable_dtype, p.quantization_mode is None) for p in [keras.DTypePolicy(name)]]"
    reference: (name, *dtypes[name], True)
  in_a_layer:
    matrix: {name: [float16, mixed_float16, mixed_bfloat16]}
    call: "[(dense(x), dense.kernel.value) for dense in [layers.Dense(1, kernel_initializer='ones', dtype=keras.DTypePolicy(name))]]"
    reference: (x.sum(axis=1, keepdims=True), np.ones((3, 1)))
    expect: {outputs: [{dtype: "dtypes[name][0]"}, {dtype: "dtypes[name][1]"}]}
  defaults_to_the_global_policy:
    config: {dtype_policy: mixed_bfloat16}
    call: keras.DTypePolicy().name
    expect: {values: mixed_bfloat16, dtype: string}
  aliases:
    call: "[make('mixed_float16').compute_dtype for make in (keras.dtype_policies.DTypePolicy, keras.mixed_precision.DTypePolicy, keras.mixed_precision.Policy)]"
    reference: ("float16",) * 3
  convert_input:
    matrix: {dtype: [float32, float16, bfloat16, int32, bool], autocast: [true, false]}
    call: keras.DTypePolicy("float32").convert_input(x, autocast, "float16")
    reference: x
    expect: {dtype: "float16 if autocast and dtype not in (int32, bool) else dtype"}
    modes: [eager, symbolic]
  convert_input_makes_a_tensor_of_an_array:
    matrix: {dtype: [float32, int32], autocast: [true, false]}
    call: "[(y, ops.is_tensor(y)) for y in [keras.DTypePolicy('float32').convert_input(ops.convert_to_numpy(x), autocast, 'float16')]]"
    reference: (x, True)
    expect: {outputs: [{dtype: float16 if autocast and dtype == float32 else dtype}, {dtype: bool}]}
  convert_input_leaves_python_values:
    call: keras.DTypePolicy("float32").convert_input("text", True, "float16")
    expect: {values: text, dtype: string}
  equality:
    call: "[keras.DTypePolicy('mixed_float16') == other for other in (keras.DTypePolicy('mixed_float16'), keras.DTypePolicy('float16'), 'mixed_float16')]"
    reference: (True, False, False)
  config:
    call: keras.DTypePolicy.from_config(keras.DTypePolicy("mixed_bfloat16").get_config()).name
    expect: {values: mixed_bfloat16, dtype: string}
  unknown_name:
    matrix: {name: [mixed_float32, int8_from_float32]}
    call: keras.DTypePolicy(name)
    expect: {raises: {type: ValueError, match: Cannot convert}}
  name_is_not_text:
    call: keras.DTypePolicy(16)
    expect: {raises: {type: TypeError, match: must be a string}}
