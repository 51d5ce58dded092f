title: compute_metrics updates the compiled metrics and gives every metric's result, and a model may override it
python: overrides.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, w: [0.5, 2, 0, 3, 1.5]}
layers:
  model: {make: OwnMetric(), weights: &weights {kernel: {shape: [2, 1]}, bias: {shape: [1]}}}
compile: optimizers.SGD(0.0), "mse", metrics=["mae"]
define:
  error: (x @ kernel + bias - y)[:, 0]
  moment: np.sum(w * x[:, 0] * error)
modes: [train_eager, train]
cases:
  called_directly:
    inputs: {guess: {shape: [5, 1]}}
    layers:
      model: {make: "keras.Sequential([keras.Input((2,)), layers.Dense(1)])", weights: *weights}
    compile: loss="mse", metrics=["mae"], weighted_metrics=["mae"]
    define: {miss: "np.abs(guess - y)[:, 0]"}
    steps:
      first:
        call: model.compute_metrics(x, y, guess, sample_weight=w)
        expect: {logs: {mae: miss.mean(), weighted_mae: w @ miss / w.sum()}}
      adds_up: {call: "model.compute_metrics(x, y, y)", expect: {logs: {mae: miss.mean() / 2}}}
      result: {call: model.get_metrics_result(), expect: {logs: {mae: miss.mean() / 2}}}
      reset: model.reset_metrics()
      afresh: {call: "model.compute_metrics(x, y, guess)", expect: {logs: {mae: miss.mean(), weighted_mae: miss.mean()}}}
  override_in_fit:
    call: model.fit(x, y, sample_weight=w, batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect: {logs: {moment: "np.full(2, moment)", mae: "np.full(2, np.abs(error).mean())"}}
  override_in_evaluate:
    call: model.evaluate(x, y, sample_weight=w, batch_size=2, return_dict=True, verbose=0)
    expect: {logs: {moment: moment, mae: np.abs(error).mean()}}
  a_metric_of_a_layer:
    layers:
      model: {make: "keras.Sequential([keras.Input((2,)), Watch(), layers.Dense(1)])", weights: *weights}
    steps:
      other_data: model.evaluate(x + 5, y, verbose=0)
      again: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
    expect: {logs: {watched: x.mean()}}
  a_result_that_is_a_dict:
    compile: loss="mse", metrics=[Signed()]
    call: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
    expect: {logs: {plus: y.mean(), minus: -y.mean()}}
