title: Training leaves frozen weights alone, and the gradient still passes through them
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
params: {frozen: false}
layers:
  first: layers.Dense(2, use_bias=False)
  second: layers.Dense(1, use_bias=False, trainable=not frozen)
  model:
    make: keras.Sequential([keras.Input((2,)), first, second])
    weights: &weights {a: {shape: [2, 2]}, b: {shape: [2, 1]}}
compile: optimizers.SGD(0.1), "mse"
define:
  first_only: "ref.training.descend(lambda rows, a: np.mean((x @ a @ b - y) ** 2), [a], [0, 1], 0.1)"
  second_only: "ref.training.descend(lambda rows, b: np.mean((x @ a @ b - y) ** 2), [b], [0, 1], 0.1)"
modes: [train_eager, train]
cases:
  frozen_from_the_start:
    also: [train_jit]
    params: {frozen: true}
    call: model.fit(x, y, epochs=2, verbose=0)
    expect: {logs: {loss: first_only.losses}, state: {model: {a: "first_only.weights[0]", b: b}}}
  a_frozen_model_freezes_its_layers:
    layers:
      model: {make: "keras.Sequential([keras.Input((2,)), keras.Sequential([first]), second])", weights: *weights}
    steps:
      freeze: setattr(model.layers[0], "trainable", False)
      compile: model.compile(optimizers.SGD(0.1), "mse")
      fit: model.fit(x, y, epochs=2, verbose=0)
    expect: &second_trained {logs: {loss: second_only.losses}, state: {model: {a: a, b: "second_only.weights[0]"}}}
  one_frozen_variable:
    steps:
      freeze: setattr(first.kernel, "trainable", False)
      compile: model.compile(optimizers.SGD(0.1), "mse")
      fit: model.fit(x, y, epochs=2, verbose=0)
    expect: *second_trained
  thawed_and_compiled_again:
    params: {frozen: true}
    define:
      both: "ref.training.descend(lambda rows, a, b: np.mean((x @ a @ b - y) ** 2), [first_only.weights[0], b], [0], 0.1)"
    steps:
      frozen: model.fit(x, y, epochs=2, verbose=0)
      thaw: setattr(second, "trainable", True)
      compile: model.compile(optimizers.SGD(0.1), "mse")
      thawed: model.fit(x, y, verbose=0)
    expect: {logs: {loss: both.losses}, state: {model: both.weights}}
  everything_frozen:
    steps:
      freeze: setattr(model, "trainable", False)
      compile: model.compile(optimizers.SGD(0.1), "mse")
      fit: model.fit(x, y, verbose=0)
    expect: {logs: {loss: "first_only.losses[:1]"}, state: {model: {a: a, b: b}}}
