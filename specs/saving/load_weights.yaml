title: load_weights fills a model from any kind of file, and refuses or skips weights that do not fit
inputs: {x: {shape: [3, 4]}}
layers:
  model:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(4, name="first"), layers.Dense(4, name="second")])
    weights: {k1: {shape: [4, 4]}, b1: {shape: [4]}, k2: {shape: [4, 4]}, b2: {shape: [4]}}
  narrower:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(4, name="first"), layers.Dense(2, name="second")])
    weights: {k3: {shape: [4, 4]}, b3: {shape: [4]}, k4: {shape: [4, 2]}, b4: {shape: [2]}}
write: model.save_weights(file) if "weights" in file else model.save(file)
modes: [to_next]
cases:
  names_need_not_match:
    matrix: &files {file: [m.weights.h5, m.keras, m.h5]}
    layers: {renamed: 'keras.Sequential([keras.Input((4,)), layers.Dense(4, name="second"), layers.Dense(4, name="first")])'}
    steps:
      # A compiled step must not go on using the old weights.
      before: renamed.predict_on_batch(x)
      load: keras.saving.load_weights(renamed, file)
      after: renamed.predict_on_batch(x)
    reference: (x @ k1 + b1) @ k2 + b2
    modes: [to_jax, to_tensorflow, to_torch, to_numpy]
  as_a_method:
    params: {file: m.weights.h5}
    steps:
      load: model.load_weights(file)
      call: model(x)
    reference: (x @ k1 + b1) @ k2 + b2
  by_name:
    params: {file: m.h5}
    layers: {swapped: 'keras.Sequential([keras.Input((4,)), layers.Dense(4, name="second"), layers.Dense(4, name="first")])'}
    steps:
      load: keras.saving.load_weights(swapped, file, by_name=True)
      call: swapped(x)
    reference: (x @ k2 + b2) @ k1 + b1
    modes: [to_jax, to_tensorflow, to_torch, to_numpy]
  skip_mismatch:
    matrix: *files
    call: keras.saving.load_weights(narrower, file, skip_mismatch=True)
    expect: {state: {narrower: [k1, b1, k4, b4]}}
  objects_to_skip:
    params: {file: m.weights.h5}
    call: keras.saving.load_weights(narrower, file, objects_to_skip=[narrower.layers[1]])
    expect: {state: {narrower: [k1, b1, k4, b4]}}
  wrong_shapes:
    matrix: *files
    call: keras.saving.load_weights(narrower, file)
    expect: {raises: {type: ValueError, match: "(?i)shape"}}
  a_layer_too_many:
    matrix: *files
    layers: {longer: "keras.Sequential([keras.Input((4,)), layers.Dense(4), layers.Dense(4), layers.Dense(4)])"}
    call: keras.saving.load_weights(longer, file)
    expect: {raises: {type: ValueError, match: could not be loaded|Layer count mismatch}}
  not_built:
    params: {file: m.weights.h5}
    call: keras.saving.load_weights(keras.Sequential([layers.Dense(4), layers.Dense(4)]), file)
    expect: {raises: {type: ValueError, match: not yet been built}}
  by_name_is_for_legacy_files:
    params: {file: m.weights.h5}
    call: keras.saving.load_weights(model, file, by_name=True)
    expect: {raises: {type: ValueError, match: only supports loading legacy}}
  wrong_suffix:
    params: {file: m.weights.h5}
    call: keras.saving.load_weights(model, "m.npz")
    expect: {raises: {type: ValueError, match: File format not supported}}
