title: set_max_epochs and set_max_steps_per_epoch shorten a longer run, and leave any other alone
since: "3.10"
python: limits.py
inputs: {x: {shape: [7, 2]}, y: {shape: [7, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse"
modes: [train_eager]
cases:
  max_epochs:
    matrix: {limit: [2, 4]}
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, epochs=min(limit, 3))"}
    call: "limited(lambda: model.fit(x, y, epochs=3, shuffle=False, verbose=0), epochs=limit)"
    expect: &trained {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  max_steps_in_fit:
    define: {run: "ref.training.fit(x[:4], y[:4], kernel, bias, 0.1, batch_size=2)"}
    call: "limited(lambda: model.fit(x, y, batch_size=2, shuffle=False, verbose=0), steps=2)"
    expect: *trained
  max_steps_in_evaluate:
    call: "limited(lambda: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0), steps=2)"
    expect: {logs: {loss: "np.mean((x @ kernel + bias - y)[:4] ** 2)"}}
  max_steps_in_predict:
    matrix: {steps: [1, 3]}
    call: "limited(lambda: model.predict(x, batch_size=2, steps=steps, verbose=0), steps=2)"
    reference: x[:2 * min(steps, 2)] @ kernel + bias
  # The documentation is silent on the warning. It is how users learn that a run was not whole.
  warns_only_if_epochs_are_cut:
    steps:
      cut: {call: "warns(lambda: model.fit(x, y, epochs=2, verbose=0), epochs=1)", expect: {values: true}}
      whole: {call: "warns(lambda: model.fit(x, y, epochs=2, verbose=0), epochs=2)", expect: {values: false}}
  warns_only_if_steps_are_cut:
    steps:
      cut: {call: "warns(lambda: model.predict(x, steps=2, verbose=0), steps=1)", expect: {values: true}}
      whole: {call: "warns(lambda: model.predict(x, steps=2, verbose=0), steps=2)", expect: {values: false}}
