title: CustomObjectScope makes objects known by name, for as long as it lasts
python: objects.py
inputs: {x: [[-2, 1, 8]]}
layers:
  scope: keras.saving.CustomObjectScope(dict(thrice=triple, Doubler=Doubler))
modes: [eager]
cases:
  function:
    call: 'within(scope, lambda: activations.deserialize("thrice"))(x)'
    reference: 3 * x
  saved_model:
    layers: {model: "keras.Sequential([keras.Input((3,)), Doubler()])"}
    write: model.save("m.keras")
    call: 'within(scope, lambda: keras.saving.load_model("m.keras"))(x)'
    reference: 2 * x
    modes: [to_next]
  ends:
    steps:
      inside: {call: 'within(scope, lambda: keras.saving.get_registered_object("thrice") is triple)', expect: {values: true}}
      after: keras.saving.get_registered_object("thrice") is None
    expect: {values: true}
  ends_at_an_error:
    call: 'after_an_error_in(scope, lambda: keras.saving.get_registered_object("thrice") is None)'
    expect: {values: true}
  the_inner_scope_wins:
    call: 'within(scope, lambda: within(keras.saving.CustomObjectScope(dict(thrice=Doubler)), lambda: keras.saving.get_registered_object("thrice") is Doubler))'
    expect: {values: true}
  the_outer_scope_still_holds:
    call: 'within(scope, lambda: within(keras.saving.CustomObjectScope(dict(other=Doubler)), lambda: keras.saving.get_registered_object("thrice") is triple))'
    expect: {values: true}
