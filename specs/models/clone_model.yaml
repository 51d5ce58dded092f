title: A clone has its model's layers, names and compile settings, and weights of its own
inputs: {x: [[1, 2]]}
layers:
  a: keras.Input((2,), dtype="float16", name="a")
  dense: layers.Dense(1, kernel_initializer="ones", name="dense")
  model:
    make: keras.Model(a, dense(a), name="m") if kind == "functional" else keras.Sequential([a, dense], name="m")
    build: (None, 2)
matrix: {kind: [functional, sequential]}
modes: [eager]
cases:
  new_weights:
    steps:
      change: dense.kernel.assign([[5.0], [5.0]])
      clone: keras.models.clone_model(model)(x)
    expect: {values: [[3]]}
  shared_weights:
    steps:
      change: dense.kernel.assign([[5.0], [5.0]])
      clone: 'keras.models.clone_model(model, clone_function=lambda layer: layer)(x)'
    expect: {values: [[15]]}
  names:
    call: '(lambda clone: (clone.name, clone.layers[-1].name, clone.inputs[0].dtype))(keras.models.clone_model(model))'
    reference: ("m", "dense", "float16")
  frozen_layer:
    steps:
      freeze: setattr(dense, "trainable", False)
      clone: len(keras.models.clone_model(model).trainable_weights)
    reference: "0"
  compiled:
    steps:
      compile: model.compile(optimizers.SGD(0.25), "mae")
      clone: '(lambda clone: (clone.loss, clone.optimizer.get_config()["learning_rate"], clone.optimizer is model.optimizer))(keras.models.clone_model(model))'
    reference: ("mae", 0.25, False)
