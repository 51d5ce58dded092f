title: The losses that layers and regularizers add count once for each batch, in the logs and in the gradient
python: penalty.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
params: {rows: [[0, 1, 2], [3, 4]]}
layers:
  dense: layers.Dense(1, kernel_regularizer=regularizers.L2(0.3), bias_regularizer=regularizers.L1(0.05))
  model:
    make: keras.Sequential([keras.Input((2,)), dense, Penalty(0.2)])
    weights: &weights {kernel: {shape: [2, 1]}, bias: [0.8]}
compile: optimizers.SGD(0.1), "mse", metrics=["mse"]
define:
  error: "lambda i, k, b: np.mean((x[i] @ k + b - y[i]) ** 2)"
  added: "lambda i, k, b: 0.3 * np.sum(k ** 2) + 0.05 * np.abs(b).sum() + 0.2 * np.sum((x[i] @ k + b) ** 2)"
  total: "lambda i, k, b: error(i, k, b) + added(i, k, b)"
  run: ref.training.descend(total, [kernel, bias], rows * 2, 0.1)
call: model.fit(x, y, batch_size=3, epochs=2, shuffle=False, verbose=0)
modes: [train_eager, train]
cases:
  fit:
    also: [train_jit]
    expect: &trained {logs: {loss: "run.losses.reshape(2, 2) @ [0.6, 0.4]"}, state: {model: run.weights}}
  evaluate:
    call: model.evaluate(x, y, batch_size=3, return_dict=True, verbose=0)
    expect:
      logs:
        loss: 0.6 * total(rows[0], kernel, bias) + 0.4 * total(rows[1], kernel, bias)
        mse: error(range(5), kernel, bias)
  weights_leave_them_alone:
    compile: loss="mse", loss_weights=2.0
    call: model.test_on_batch(x, y, sample_weight=y[:, 0] * 0 + 3, return_dict=True)
    expect: {logs: {loss: "6 * error(range(5), kernel, bias) + added(range(5), kernel, bias)"}}
  without_targets_or_a_compiled_loss:
    compile: optimizers.SGD(0.1)
    define: {total: added}
    call: model.fit(x, batch_size=3, epochs=2, shuffle=False, verbose=0)
    expect: *trained
  regularizers_alone:
    layers: {model: {make: "keras.Sequential([keras.Input((2,)), dense])", weights: *weights}}
    define: {added: "lambda i, k, b: 0.3 * np.sum(k ** 2) + 0.05 * np.abs(b).sum()"}
    expect: *trained
  inside_a_nested_model:
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), keras.Sequential([dense, Penalty(0.2)])])
        weights: *weights
    expect: *trained
  activity_is_a_mean_over_the_batch:
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(1, activity_regularizer=regularizers.L2(0.3))])
        weights: *weights
    define: {added: "lambda i, k, b: 0.3 * np.mean((x[i] @ k + b) ** 2)"}
    expect: *trained
