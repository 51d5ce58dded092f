title: A functional model gives its outputs in the containers that it was made with, also after saving
inputs: {x: [[1, 2]]}
layers:
  a: keras.Input((2,))
  model: keras.Model(a, dict(one=-a, list=[-a], tuple=(-a, 2 * a), dict=dict(z=-a), nested=dict(z=[-a, (2 * a,)]))[form])
matrix: {form: [one, list, tuple, dict, nested]}
define: {layout: 'dict(one="1", list="1", tuple="(1, 1)", dict=str(dict(z=1)), nested=str(dict(z=[1, (1,)])))[form]'}
modes: [eager]
cases:
  called:
    matrix: {form: [one, tuple, dict, nested]}
    call: str(keras.tree.map_structure(len, model(x)))
    reference: layout
  reloaded:
    steps:
      save: model.save("m.keras")
      load: str(keras.tree.map_structure(len, keras.saving.load_model("m.keras")(x))) == str(keras.tree.map_structure(len, model(x)))
    expect: {values: true}
  cloned:
    call: str(keras.tree.map_structure(len, keras.models.clone_model(model)(x))) == str(keras.tree.map_structure(len, model(x)))
    expect: {values: true}
