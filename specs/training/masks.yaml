title: Masked time steps count in neither the loss, the metrics nor the gradient
inputs:
  x: [[[1, 2], [-1, 0.5], [0, 0]], [[0.5, -1], [0, 0], [0, 0]]]
  y: [[[1], [-1], [50]], [[0.5], [-70], [90]]]
layers:
  model:
    make: keras.Sequential([keras.Input((3, 2)), layers.Masking(), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"], weighted_metrics=["mae"]
define:
  kept: x.any(-1)
modes: [train_eager, train]
cases:
  fit:
    also: [train_jit]
    define: {run: "ref.training.fit(x[kept], y[kept], kernel, bias, 0.1, epochs=2)"}
    call: model.fit(x, y, epochs=2, verbose=0)
    expect:
      logs: {loss: run.loss, mae: run.mae, weighted_mae: run.mae}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  evaluate_with_weights:
    inputs: {w: [[0.5, 2, 4], [3, 1, 5]]}
    define: {error: "(x @ kernel + bias - y)[kept][:, 0]"}
    call: model.evaluate(x, y, sample_weight=w, return_dict=True, verbose=0)
    expect:
      logs:
        loss: np.mean(w[kept] * error ** 2)
        mae: np.abs(error).mean()
        weighted_mae: w[kept] @ np.abs(error) / w[kept].sum()
  a_batch_that_is_all_padding:
    call: model.train_on_batch(x * 0, y, return_dict=True)
    expect: {logs: {loss: 0, mae: 0}, state: {model: {kernel: kernel, bias: bias}}}
  an_embedding_leaves_the_padding_row_alone:
    inputs: {x: {values: [[1, 2, 0], [2, 0, 0]], dtype: int32}}
    layers:
      model:
        make: keras.Sequential([keras.Input((3,), dtype="int32"), layers.Embedding(3, 1, mask_zero=True)])
        weights: {table: {shape: [3, 1]}}
    compile: optimizers.SGD(0.1), "mse"
    define:
      kept: x != 0
      run: "ref.training.descend(lambda rows, t: np.mean((t[x] - y)[kept] ** 2), [table], [0, 1], 0.1)"
    call: model.fit(x, y, epochs=2, verbose=0)
    expect: {logs: {loss: run.losses}, state: {model: run.weights}}
