title: fit scores the validation data after each epoch's last step, and never trains on it
python: probes.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, vx: {shape: [5, 2]}, vy: {shape: [5, 1]}}
params: {two_epochs: {batch_size: 2, epochs: 2, shuffle: false, verbose: 0}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
define:
  run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, validation_data=(vx, vy))
modes: [train_eager, train]
cases:
  validation_data:
    also: [train_jit]
    call: model.fit(x, y, validation_data=(vx, vy), **two_epochs)
    expect: &validated
      logs: {loss: run.loss, mae: run.mae, val_loss: run.val_loss, val_mae: run.val_mae}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  with_its_own_weights:
    inputs: {w: &weights [0.5, 2, 0, 3, 1.5], vw: [3, 1, 2, 0.5, 0]}
    define:
      run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, sample_weight=w, validation_data=(vx, vy, vw))
    call: model.fit(x, y, sample_weight=w, validation_data=(vx, vy, vw), **two_epochs)
    expect: *validated
  validation_split_takes_the_last_samples:
    inputs: {w: *weights}
    define:
      run: |-
        ref.training.fit(x[:3], y[:3], kernel, bias, 0.1, epochs=2, sample_weight=w[:3], validation_data=(x[3:], y[3:], w[3:]))
    call: model.fit(x, y, sample_weight=w, validation_split=0.4, epochs=2, shuffle=True, verbose=0)
    expect: *validated
  validation_data_overrides_the_split:
    call: model.fit(x, y, validation_data=(vx, vy), validation_split=0.4, **two_epochs)
    expect: *validated
  validation_steps_takes_the_same_samples_each_epoch:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, validation_data=(vx[:4], vy[:4]))"}
    call: model.fit(x, y, validation_data=(vx, vy), validation_steps=2, **two_epochs)
    expect: *validated
  validation_batch_size:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, validation_data=(vx[:3], vy[:3]))"}
    call: model.fit(x, y, validation_data=(vx, vy), validation_batch_size=3, validation_steps=1, **two_epochs)
    expect: *validated
  validation_freq:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, epochs=5, validation_data=(vx, vy))"}
    call: model.fit(x, y, validation_data=(vx, vy), validation_freq=2, epochs=5, verbose=0)
    expect: {logs: {loss: run.loss, val_loss: "run.val_loss[[1, 3]]"}}
  # Epochs are counted from 1 here.
  validation_freq_as_a_list:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, epochs=4, validation_data=(vx, vy))"}
    call: model.fit(x, y, validation_data=(vx, vy), validation_freq=[1, 3], epochs=4, verbose=0)
    expect: {logs: {loss: run.loss, val_loss: "run.val_loss[[0, 2]]"}}
  datasets:
    matrix: {kind: [PyDataset, tf.data, DataLoader]}
    call: model.fit(x, y, validation_data=batches(kind, vx, vy, batch_size=3), **two_epochs)
    expect: *validated
  a_second_fit_takes_its_own_data:
    steps:
      first: model.fit(x, y, validation_data=(x, y + 5), batch_size=2, shuffle=False, verbose=0)
      second: model.fit(x, y, validation_data=(vx, vy), batch_size=2, shuffle=False, verbose=0)
    expect: {logs: {val_loss: "run.val_loss[1:]"}}
  callbacks_see_its_batches:
    layers: {seen: Batches()}
    steps:
      fit: model.fit(x, y, validation_data=(vx, vy), validation_batch_size=2, callbacks=[seen], verbose=0)
      ended: {call: ops.array(seen.ended), expect: {values: [0, 0, 1, 2]}}
  the_split_must_leave_something_to_train_on:
    call: model.fit(x, y, validation_split=0.9, verbose=0)
    expect: {raises: {type: ValueError, match: validation_split}}
  only_arrays_can_be_split:
    call: model.fit(batches("PyDataset", x, y, batch_size=2), validation_split=0.4, verbose=0)
    expect: {raises: {type: ValueError, match: validation_split}}
