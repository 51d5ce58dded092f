title: A weight that is used twice gets one update, with the sum of its gradients
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 2]}}
params: {options: {}}
layers:
  start: keras.Input((2,))
  dense: layers.Dense(2, **options)
  model:
    make: keras.Model(start, dense(dense(start)))
    weights: &weights {kernel: {shape: [2, 2]}, bias: {shape: [2]}}
compile: optimizers.SGD(0.1), "mse"
define:
  loss: "lambda rows, k, b: np.mean(((x @ k + b) @ k + b - y) ** 2)"
  run: ref.training.descend(loss, [kernel, bias], [0, 1], 0.1)
call: model.fit(x, y, epochs=2, verbose=0)
expect: {logs: {loss: run.losses}, state: {model: run.weights}}
modes: [train_eager, train]
cases:
  a_layer_called_twice: {}
  a_layer_in_two_nested_models:
    layers:
      model:
        make: keras.Model(start, keras.Sequential([dense])(keras.Sequential([dense])(start)))
        weights: *weights
  its_regularizer_counts_once:
    params: {options: {kernel_regularizer: l2}}
    define: {loss: "lambda rows, k, b: np.mean(((x @ k + b) @ k + b - y) ** 2) + 0.01 * np.sum(k ** 2)"}
  two_models_take_turns:
    layers:
      model: {make: "keras.Model(start, dense(start))", weights: *weights}
      other: keras.Model(start, dense(start))
    define:
      loss: "lambda sign, k, b: np.mean((x @ k + b - sign * y) ** 2)"
      run: ref.training.descend(loss, [kernel, bias], [1, -1, 1], 0.1)
    steps:
      compile: other.compile(optimizers.SGD(0.1), "mse")
      first: model.fit(x, y, verbose=0)
      second: other.fit(x, -y, verbose=0)
      third: model.fit(x, y, verbose=0)
    expect: {logs: {loss: "run.losses[2:]"}}
