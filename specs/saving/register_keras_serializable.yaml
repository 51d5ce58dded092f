title: register_keras_serializable files a class or a function under "package>name", so that its config loads unaided
python: objects.py
inputs: {x: [[-2, 1, 8]]}
modes: [eager]
cases:
  class:
    steps:
      forget: forget()
      returns_it: {call: 'keras.saving.register_keras_serializable("mine")(Doubler) is Doubler', expect: {values: true}}
      key: {call: 'list(keras.saving.get_custom_objects()) == ["mine>Doubler"]', expect: {values: true}}
      load: keras.saving.deserialize_keras_object(keras.saving.serialize_keras_object(Doubler()))(x)
    reference: 2 * x
  function_with_a_name_and_the_default_package:
    steps:
      forget: forget()
      register: keras.saving.register_keras_serializable(name="thrice")(triple) is triple
      key: {call: 'list(keras.saving.get_custom_objects()) == ["Custom>thrice"]', expect: {values: true}}
      load: layers.Activation.from_config(layers.Activation(triple).get_config())(x)
    reference: 3 * x
  class_with_no_config:
    call: keras.saving.register_keras_serializable()(NoConfig)
    expect: {raises: {type: ValueError, match: get_config}}
