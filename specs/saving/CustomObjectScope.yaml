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
    known:
      - fails: values
        because: __enter__ replaces the objects of the scope around it, where it should add to them.
        cause: inner-custom-object-scope-hides-the-outer
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "the_outer_scope_still_holds", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "bool", at: "0", gives: [false]}
