title: KerasFileEditor compares a file with a model, and saves its weights again with only the edits that were asked for
since: "3.6"
inputs: {x: {shape: [3, 2]}}
params: {file: m.weights.h5}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(2), layers.Dense(2)])
    weights: &weights {k1: {shape: [2, 2]}, b1: {shape: [2]}, k2: {shape: [2, 2]}, b2: {shape: [2]}}
  shorter: keras.Sequential([keras.Input((2,)), layers.Dense(2)])
  editor: keras.saving.KerasFileEditor(file)
write: model.save_weights(file)
modes: [to_next]
cases:
  unchanged:
    write: model.save("m.keras")
    params: {file: m.keras}
    steps: &resave
      save: editor.save("e.weights.h5")
      load: model.load_weights("e.weights.h5")
      call: model(x)
    reference: (x @ k1 + b1) @ k2 + b2
  compare:
    steps:
      same: {call: "editor.compare(model)['status'] == 'success'", expect: {values: true}}
      matches: {call: "editor.compare(model)['match_count']", expect: {values: 4}}
      other: {call: "editor.compare(shorter)['status'] == 'error'", expect: {values: true}}
  delete_and_rename:
    steps:
      delete: editor.delete_object("layers/dense")
      rename: editor.rename_object("dense_1", "dense")
      save: editor.save("e.weights.h5")
      load: shorter.load_weights("e.weights.h5")
      call: shorter(x)
    reference: x @ k2 + b2
  replace_weights:
    steps:
      delete: editor.delete_weight("layers/dense", "1")
      add_weights: "editor.add_weights('layers/dense', {'1': x[0]})"
      add_object: "editor.add_object('layers/dense_1', {'0': x[1:], '1': x[2]})"
      save: editor.save("e.weights.h5")
      load: model.load_weights("e.weights.h5")
      call: model(x)
    reference: (x @ k1 + x[0]) @ x[1:] + x[2]
  nested_model:
    layers:
      model: {make: "keras.Sequential([keras.Input((2,)), layers.Dense(2), keras.Sequential([layers.Dense(2)])])", weights: *weights}
    steps: *resave
    reference: (x @ k1 + b1) @ k2 + b2
  bfloat16:
    layers:
      model: {make: 'keras.Sequential([keras.Input((2,)), layers.Dense(1, use_bias=False, dtype="bfloat16")])', weights: {k: [[0.5], [-2]]}}
    steps: *resave
    reference: x @ k
  a_short_name_in_a_compiled_model:
    compile: optimizers.Lamb(), "mse"
    steps:
      delete: editor.delete_object("dense_1")
      save: editor.save("e.weights.h5")
      load: shorter.load_weights("e.weights.h5")
      call: shorter(x)
    reference: x @ k1 + b1
  unknown_object:
    call: editor.delete_object("layers/conv")
    expect: {raises: {type: ValueError, match: not found}}
  wrong_suffix:
    call: keras.saving.KerasFileEditor("m.h5")
    expect: {raises: {type: ValueError, match: Invalid filename}}
