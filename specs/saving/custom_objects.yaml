title: A user's own layers, models and functions load on every backend, if the reader knows them
python: custom.py
inputs: {x: {shape: [3, 2]}}
write: model.save("m.keras")
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  registered_layer_and_activation:
    matrix: {file: [m.keras, m.h5]}
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), Registered(0.5), layers.Activation(cube)])
        weights: {w: {shape: [2]}}
      loaded: keras.saving.load_model(file)
    write: model.save(file)
    steps:
      class: {call: "isinstance(loaded.layers[0], Registered)", expect: {values: true}}
      call: loaded(x)
    reference: (x * w + 0.5) ** 3
  given_to_the_loader:
    matrix: {file: [m.keras, m.h5]}
    layers: &unregistered
      model: {make: "keras.Sequential([keras.Input((2,)), Unregistered(0.5)])", weights: {w: {shape: [2]}}}
    write: model.save(file)
    call: keras.saving.load_model(file, custom_objects=dict(Unregistered=Unregistered))(x)
    reference: x * w + 0.5
    modes: [to_next]
  unknown_to_the_loader:
    layers: *unregistered
    call: keras.saving.load_model("m.keras")
    expect: {raises: {type: TypeError, match: Could not locate class 'Unregistered'}}
    modes: [to_next]
  subclassed_model:
    layers:
      model: {make: Subclassed(3), build: "(None, 2)", weights: {gain: 1.5, kernel: {shape: [2, 3]}, bias: {shape: [3]}}}
      loaded: keras.saving.load_model("m.keras")
    steps:
      class: {call: "isinstance(loaded, Subclassed)", expect: {values: true}}
      call: loaded(x)
    reference: gain * (x @ kernel + bias)
  a_layer_that_leaves_its_config_to_keras:
    layers: {model: "keras.Sequential([keras.Input((2,)), LayerWithNoConfig(3.0)])"}
    call: keras.saving.load_model("m.keras", dict(LayerWithNoConfig=LayerWithNoConfig))(x)
    reference: 3 * x
    modes: [to_next]
  a_model_that_leaves_its_config_to_keras:
    layers: {model: ModelWithNoConfig(3.0)}
    write: [model(x), model.save("m.keras")]
    call: keras.saving.load_model("m.keras", dict(ModelWithNoConfig=ModelWithNoConfig))(x)
    reference: 3 * x
    modes: [to_next]
  layers_in_nested_containers:
    matrix: {file: [m.keras, m.weights.json]}
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), Containers()])
        weights: {a: {shape: [2, 2]}, b: {shape: [2, 2]}, c: {shape: [2, 2]}, d: {shape: [2, 2]}, e: {shape: [2, 2]}}
    write: model.save(file) if file == "m.keras" else model.save_weights(file, max_shard_size=16 / 2**30)
    steps:
      load: model.load_weights(file)
      call: model(x)
    reference: x @ a @ b @ c @ d @ e
  assets:
    matrix: {file: [m.keras, folder]}
    layers:
      model: keras.Sequential([keras.Input((2,)), WithAsset(), keras.Sequential([layers.ReLU(), WithAsset()])])
    write:
      - setattr(model.layers[0], "number", 0.5)
      - setattr(model.layers[1].layers[1], "number", 4.0)
      - model.save(file, zipped=file != "folder")
    call: keras.saving.load_model(file, custom_objects=dict(WithAsset=WithAsset))(x)
    reference: np.maximum(x + 0.5, 0) + 4
  registered_loss_and_metric:
    inputs: {y: {shape: [3, 2]}}
    layers:
      model: {make: "keras.Sequential([keras.Input((2,)), Registered()])", weights: {w: {shape: [2]}}}
      loaded: keras.saving.load_model("m.keras")
    compile: optimizers.Lamb(), quartic_error, metrics=[quartic_error], jit_compile=False
    steps:
      function: {call: loaded.loss is quartic_error, expect: {values: true}}
      evaluate: loaded.test_on_batch(x, y, return_dict=True)
    expect: {outputs: 2, logs: {loss: ((x * w - y) ** 4).mean(), quartic_error: ((x * w - y) ** 4).mean()}}
  lambda_with_a_registered_function:
    layers: {model: "keras.Sequential([keras.Input((2,)), layers.Lambda(cube)])", loaded: keras.saving.load_model("m.keras")}
    steps:
      function: {call: "loaded.layers[0].function is cube", expect: {values: true}}
      call: loaded(x)
    reference: x ** 3
    modes: [to_next]
  python_lambda:
    matrix: {file: [m.keras, m.h5]}
    layers: &python_lambda
      model: "keras.Sequential([keras.Input((2,)), layers.Lambda(lambda t, shift: t * t + shift, arguments=dict(shift=2.0))])"
    write: model.save(file)
    call: keras.saving.load_model(file, safe_mode=False)(x)
    reference: x * x + 2
  python_lambda_in_safe_mode:
    matrix: {file: [m.keras, m.h5]}
    layers: *python_lambda
    write: model.save(file)
    call: keras.saving.load_model(file)
    expect: {raises: {type: ValueError, match: arbitrary code execution}}
    modes: [to_next]
