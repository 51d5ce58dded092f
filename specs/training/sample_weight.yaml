title: sample_weight scales each sample's loss, and its share of the weighted metrics only
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, w: [0.5, 2, 0, 3, 1.5]}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"], weighted_metrics=["mae"]
modes: [train_eager, train]
cases:
  one_for_each_sample:
    also: [train_jit]
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, sample_weight=w)"}
    call: model.fit(x, y, sample_weight=w, batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect: &trained
      logs: {loss: run.loss, mae: run.mae, weighted_mae: run.weighted_mae}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  # Each time step counts as a sample.
  one_for_each_time_step:
    inputs: {x: {shape: [3, 4, 2]}, y: {shape: [3, 4, 1]}, w: {shape: [3, 4], range: [0, 3]}}
    layers:
      model:
        make: keras.Sequential([keras.Input((4, 2)), layers.Dense(1)])
        weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
    define:
      run: ref.training.fit(x.reshape(12, 2), y.reshape(12, 1), kernel, bias, 0.1, batch_size=8, sample_weight=w.ravel())
    call: model.fit(x, y, sample_weight=w, batch_size=2, shuffle=False, verbose=0)
    expect: *trained
  a_weighted_metric_keeps_a_name_that_is_free:
    compile: loss="mse", weighted_metrics=["mae"]
    call: model.evaluate(x, y, sample_weight=w, batch_size=2, return_dict=True, verbose=0)
    expect: {logs: {mae: "w @ np.abs(x @ kernel + bias - y)[:, 0] / w.sum()", weighted_mae: null}}
  weighted_metrics_in_the_list_that_evaluate_gives:
    compile: loss="mse", metrics=["mae"], weighted_metrics=["mae"]
    define: {error: "(x @ kernel + bias - y)[:, 0]"}
    call: ops.array(model.evaluate(x, y, sample_weight=w, verbose=0))
    reference: np.array([np.mean(w * error ** 2), np.abs(error).mean(), w @ np.abs(error) / w.sum()])
  needs_one_for_each_sample:
    call: model.evaluate(x, y, sample_weight=w[:4], verbose=0)
    expect: {raises: {type: ValueError, match: same number of samples}}
