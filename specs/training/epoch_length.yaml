title: An epoch takes each batch once, whether or not the data tells how many it has
python: probes.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
  seen: Batches()
compile: optimizers.SGD(0.1), "mse"
modes: [train_eager]
cases:
  callbacks_learn_the_length:
    matrix: {kind: [PyDataset, tf.data, DataLoader]}
    steps:
      predict: model.predict(batches(kind, x, batch_size=2), callbacks=[seen], verbose=0)
      steps: seen.params["steps"]
    expect: {values: 3}
  # A filter hides a dataset's length.
  unknown_length:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=3)"}
    call: "model.fit(batches('tf.data', x, y, batch_size=2).filter(lambda x, y: True), epochs=3, shuffle=False, verbose=0)"
    expect: &trained {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  numbers_of_a_generators_batches:
    inputs: {x: {shape: [6, 2]}}
    compile: steps_per_execution=2
    steps:
      predict: model.predict(batches("generator", x, batch_size=1), callbacks=[seen], verbose=0)
      begun: {call: "ops.array(seen.begun[:3])", expect: {values: [0, 2, 4]}}
      ended: {call: ops.array(seen.ended), expect: {values: [1, 3, 5]}}
  more_steps_than_batches:
    steps:
      predict: {call: "model.predict(x, batch_size=2, steps=5, callbacks=[seen], verbose=0)", reference: x @ kernel + bias}
      begun: {call: ops.array(seen.begun), expect: {values: [0, 1, 2]}}
  workers_and_a_short_last_execution:
    compile: steps_per_execution=2
    call: model.predict(batches("PyDataset", x, batch_size=2, workers=2), verbose=0)
    reference: x @ kernel + bias
  building_takes_no_batch_from_predict:
    layers: {model: Unbuilt()}
    call: model.predict(x, batch_size=2, steps=2, verbose=0)
    reference: x[:4].sum(1, keepdims=True) / 2
  building_takes_no_batch_from_fit:
    layers: {model: Unbuilt()}
    define: {run: "ref.training.fit(x[:4], y[:4], np.full((2, 1), 0.5), [0], 0.1, batch_size=2)"}
    call: model.fit(x, y, batch_size=2, steps_per_epoch=2, shuffle=False, verbose=0)
    expect: {logs: {loss: run.loss}, state: {model: "(run.kernel, run.bias)"}}
  # The average starts at the weights after the first step.
  a_single_epoch_ends_with_the_moving_average:
    compile: optimizers.SGD(0.1, use_ema=True, ema_momentum=0.75), "mse"
    define:
      first: ref.training.fit(x[:3], y[:3], kernel, bias, 0.1)
      second: ref.training.fit(x[3:], y[3:], first.kernel, first.bias, 0.1)
    call: model.fit(x, y, batch_size=3, shuffle=False, verbose=0)
    expect:
      state: {model: {kernel: 0.75 * first.kernel + 0.25 * second.kernel, bias: 0.75 * first.bias + 0.25 * second.bias}}
