title: deserialize_keras_object makes the object that a config describes
python: objects.py
inputs: {x: [[-2, 1, 8]]}
params:
  relu: {module: keras.layers, class_name: ReLU, config: {max_value: 3.0, negative_slope: 0.5}, registered_name: null}
  doubler: {module: mine, class_name: Doubler, config: {}, registered_name: Doubler}
modes: [eager]
cases:
  built_in:
    call: keras.saving.deserialize_keras_object(relu)(x)
    expect: {values: [[-1, 1, 3]]}
  inside_containers:
    call: keras.saving.deserialize_keras_object(dict(all=[None, relu]))["all"][1](x)
    expect: {values: [[-1, 1, 3]]}
  builds_a_layer:
    params:
      dense: {module: keras.layers, class_name: Dense, config: {units: 2, kernel_initializer: ones}, build_config: {input_shape: [null, 3]}}
    call: ops.convert_to_tensor(keras.saving.deserialize_keras_object(dense).kernel)
    reference: np.ones((3, 2))
  custom_objects:
    call: keras.saving.deserialize_keras_object(doubler, custom_objects=dict(Doubler=Doubler))(x)
    reference: 2 * x
  unknown_class:
    call: keras.saving.deserialize_keras_object(doubler)
    expect: {raises: {type: TypeError, match: Could not locate class 'Doubler'}}
  a_registered_name_that_nothing_has:
    call: keras.saving.deserialize_keras_object(dict(relu, registered_name="mine>Other"))
    expect: {raises: {type: ValueError, match: registered_name}}
  unknown_argument:
    call: keras.saving.deserialize_keras_object(dict(relu, config=dict(slope=0.5)))
    expect: {raises: {type: TypeError, match: slope}}
  python_lambda:
    call: "keras.saving.deserialize_keras_object(keras.saving.serialize_keras_object(lambda t: t * t), safe_mode=False)(x)"
    reference: x * x
  python_lambda_in_safe_mode:
    call: "keras.saving.deserialize_keras_object(keras.saving.serialize_keras_object(lambda t: t * t))"
    expect: {raises: {type: ValueError, match: arbitrary code execution}}
