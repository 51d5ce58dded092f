title: get_custom_objects gives the live dict of the objects that are known everywhere
python: objects.py
inputs: {x: [[-2, 1, 8]]}
modes: [eager]
cases:
  an_entry_takes_effect:
    steps:
      forget: forget()
      add: keras.saving.get_custom_objects().update(thrice=triple)
      use: {call: activations.deserialize("thrice")(x), reference: 3 * x}
      clear: keras.saving.get_custom_objects().clear()
      gone: {call: keras.saving.get_registered_object("thrice") is None, expect: {values: true}}
  a_scope_adds_nothing:
    steps:
      forget: forget()
      count: "within(keras.saving.CustomObjectScope(dict(thrice=triple)), lambda: len(keras.saving.get_custom_objects()))"
    expect: {values: 0}
