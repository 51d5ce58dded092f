title: get_registered_name gives the name under which an object was registered, or else its Python name
python: objects.py
modes: [eager]
expect: {values: true}
cases:
  registered:
    steps:
      register: keras.saving.register_keras_serializable("mine", "Twice")(Doubler) is Doubler
      name: keras.saving.get_registered_name(Doubler) == "mine>Twice"
  not_registered:
    call: keras.saving.get_registered_name(triple) == "triple"
  built_in:
    call: keras.saving.get_registered_name(layers.Dense) == "Dense"
