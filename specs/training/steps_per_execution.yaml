title: steps_per_execution changes how often callbacks are called, and no result
python: probes.py
# Five batches: two full executions, and one short batch left over.
inputs: {x: {shape: [9, 2]}, y: {shape: [9, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"], steps_per_execution=2
define:
  error: x @ kernel + bias - y
  run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2)
modes: [train_eager, train]
cases:
  fit:
    also: [train_jit]
    layers: {seen: Batches()}
    steps:
      fit:
        call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, callbacks=[seen], verbose=0)
        expect: &trained
          logs: {loss: run.loss, mae: run.mae}
          state: {model: {kernel: run.kernel, bias: run.bias}}
      begun: {call: ops.array(seen.begun), expect: {values: [0, 2, 4, 0, 2, 4]}}
      ended: {call: "ops.array(seen.ended[:2])", expect: {values: [1, 3]}}
      loss_so_far: {call: ops.array(seen.losses), expect: {values: "run.step_loss[[1, 3, 4, 6, 8, 9]]"}}
  evaluate:
    layers: {seen: Batches()}
    steps:
      evaluate:
        call: model.evaluate(x, y, batch_size=2, callbacks=[seen], return_dict=True, verbose=0)
        expect: &scored {logs: {loss: np.mean(error ** 2), mae: np.abs(error).mean()}}
      begun: {call: ops.array(seen.begun), expect: {values: [0, 2, 4]}}
  predict:
    also: [train_jit]
    layers: {seen: Batches()}
    steps:
      predict: {call: "model.predict(x, batch_size=2, callbacks=[seen], verbose=0)", reference: x @ kernel + bias}
      begun: {call: ops.array(seen.begun), expect: {values: [0, 2, 4]}}
  more_than_an_epoch_has:
    compile: optimizers.SGD(0.1), "mse", metrics=["mae"], steps_per_execution=8
    call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect: *trained
  # The last execution holds a full batch and a short one.
  batches_of_two_sizes:
    matrix: {kind: [generator, PyDataset, tf.data, DataLoader]}
    inputs: {x: {shape: [7, 2]}, y: {shape: [7, 1]}}
    call: model.predict(batches(kind, x, y, batch_size=2), verbose=0)
    reference: x @ kernel + bias
  an_epoch_ends_at_steps_per_epoch:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, steps_per_epoch=3)"}
    call: model.fit(x, y, batch_size=2, steps_per_epoch=3, shuffle=False, verbose=0)
    expect: *trained
  train_on_batch:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1)"}
    call: model.train_on_batch(x, y, return_dict=True)
    expect: {logs: {loss: "run.loss[0]"}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  test_on_batch:
    call: model.test_on_batch(x, y, return_dict=True)
    expect: *scored
  predict_on_batch:
    call: model.predict_on_batch(x)
    reference: x @ kernel + bias
