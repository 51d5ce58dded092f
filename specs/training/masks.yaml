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
    known:
      - &unmasked
        when: {backend: jax}
        fails: logs
        because: The jax trainer's train_step gets the predictions back from `jax.value_and_grad` without their mask, so the metrics count the padding. The loss does not.
        cause: jax-training-metrics-ignore-mask
        severity: serious
        owner: keras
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
    known: [{<<: *unmasked, fails: [logs, values]}]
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "a_batch_that_is_all_padding", targets: [jax], modes: [train, train_eager], of: "logs: mae", says: "float32", at: "0", gives: [35.48309]}
  - {case: "a_batch_that_is_all_padding", targets: [jax], modes: [train, train_eager], of: "logs: weighted_mae", says: "float32 []", gives: [35.48309]}
  - {case: "a_batch_that_is_all_padding", targets: [jax], modes: [train, train_eager], of: "result: output 0", says: "float32 []", gives: [0]}
  - {case: "a_batch_that_is_all_padding", targets: [jax], modes: [train, train_eager], of: "result: output 1", says: "float32 []", gives: [35.48309]}
  - {case: "a_batch_that_is_all_padding", targets: [jax], modes: [train, train_eager], of: "result: output 2", says: "float32 []", gives: [35.48309]}
  - {case: "fit", targets: [jax], modes: [train, train_eager, train_jit], of: "logs: mae", says: "float32", at: "0-1", gives: [35.57858, 35.34143]}
  - {case: "fit", targets: [jax], modes: [train, train_eager, train_jit], of: "logs: weighted_mae", says: "float32", at: "0-1", gives: [35.57858, 35.34143]}
