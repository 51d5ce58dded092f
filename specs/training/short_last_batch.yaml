title: A short last batch counts by its size in the logs, and its gradient is its own mean
inputs: {x: {shape: [5, 2]}, y: [[0], [0.5], [-0.5], [0], [6]]}
layers:
  a: keras.Input((1,))
  b: keras.Input((1,))
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae", metrics.RootMeanSquaredError(name="rmse")]
modes: [train_eager, train]
cases:
  fit:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=3, epochs=2)"}
    call: model.fit(x, y, batch_size=3, epochs=2, shuffle=False, verbose=0)
    expect:
      logs: {loss: run.loss, mae: run.mae, rmse: run.loss ** 0.5}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  the_batch_size_does_not_change_a_score:
    define: {error: x @ kernel + bias - y}
    steps:
      evaluate:
        repeat: {size: [1, 3, 5, 6]}
        call: model.evaluate(x, y, batch_size=size, return_dict=True, verbose=0)
        expect: {logs: {loss: np.mean(error ** 2), mae: np.abs(error).mean(), rmse: np.mean(error ** 2) ** 0.5}}
  several_inputs:
    layers:
      model:
        make: keras.Model([a, b], layers.Dense(1)(layers.Concatenate()([a, b])))
        weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=3, validation_data=(x, y))"}
    call: |-
      model.fit([x[:, :1], x[:, 1:]], y, batch_size=3, validation_data=([x[:, :1], x[:, 1:]], y), shuffle=False, verbose=0)
    expect:
      logs: {loss: run.loss, val_loss: run.val_loss}
      state: {model: {kernel: run.kernel, bias: run.bias}}
