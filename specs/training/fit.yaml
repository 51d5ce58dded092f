title: fit takes one optimizer step for each batch, and logs each epoch's mean loss and metrics
python: probes.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
define:
  run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2)
modes: [train_eager, train]
# Weights, validation and shuffling have files of their own beside this one.
cases:
  epochs_and_batch_size:
    also: [train_jit]
    call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect: &trained
      logs: {loss: run.loss, mae: run.mae, val_loss: null}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  one_epoch_in_batches_of_32_by_default:
    inputs: {x: {shape: [34, 2]}, y: {shape: [34, 1]}}
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=32, epochs=1)"}
    call: model.fit(x, y, shuffle=False, verbose=0)
    expect: *trained
  initial_epoch:
    steps:
      fit:
        call: model.fit(x, y, batch_size=2, initial_epoch=3, epochs=5, shuffle=False, verbose=0)
        expect: *trained
      numbers: {call: ops.array(model.history.epoch), expect: {values: [3, 4]}}
  no_epoch_left:
    call: model.fit(x, y, initial_epoch=2, epochs=2, verbose=0)
    expect: {logs: {loss: null}, state: {model: {kernel: kernel, bias: bias}}}
  # The second epoch takes the two batches that the first left, and the third starts again.
  steps_per_epoch:
    inputs: {x: {shape: [7, 2]}, y: {shape: [7, 1]}}
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=3, steps_per_epoch=2)"}
    call: model.fit(x, y, batch_size=2, epochs=3, steps_per_epoch=2, shuffle=False, verbose=0)
    expect: *trained
  steps_per_epoch_sets_the_batch_size:
    call: model.fit(x, y, epochs=2, steps_per_epoch=3, shuffle=False, verbose=0)
    expect: *trained
  a_second_call_goes_on_with_a_new_history:
    steps:
      first: model.fit(x, y, batch_size=2, shuffle=False, verbose=0)
      second: model.fit(x, y, batch_size=2, shuffle=False, verbose=0)
    expect:
      logs: {loss: "run.loss[1:]", mae: "run.mae[1:]"}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  callbacks:
    layers: {seen: Batches()}
    steps:
      fit: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, callbacks=[seen], verbose=0)
      begun: {call: ops.array(seen.begun), expect: {values: [0, 1, 2, 0, 1, 2]}}
      ended: {call: ops.array(seen.ended), expect: {values: [0, 1, 2, 0, 1, 2]}}
      loss_so_far: {call: ops.array(seen.losses), expect: {values: run.step_loss}}
  stop_training:
    layers: {stop: Batches(last=1)}
    define:
      stopped: ref.training.fit(x[:4], y[:4], kernel, bias, 0.1, batch_size=2)
      again: ref.training.fit(x, y, stopped.kernel, stopped.bias, 0.1, batch_size=2)
    steps:
      stopped:
        call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, callbacks=[stop], verbose=0)
        expect: {logs: {loss: stopped.loss}, state: {model: {kernel: stopped.kernel, bias: stopped.bias}}}
      again:
        call: model.fit(x, y, batch_size=2, shuffle=False, verbose=0)
        expect: {logs: {loss: again.loss}, state: {model: {kernel: again.kernel, bias: again.bias}}}
  training_flag:
    layers: {model: Flagged()}
    call: model.fit(x, x, validation_data=(x, x), verbose=0)
    # The shift starts at 0, and its gradient is 2.
    expect: {logs: {mae: [1], val_mae: [1.8]}}
  builds_the_model:
    layers: {model: Unbuilt()}
    define: {run: "ref.training.fit(x, y, np.full((2, 1), 0.5), [0], 0.1, batch_size=2, epochs=2)"}
    call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect: {logs: {loss: run.loss}, state: {model: "(run.kernel, run.bias)"}}
  verbose:
    steps:
      silent: {call: 'prints("loss", lambda: model.fit(x, y, verbose=0))', expect: {values: false}}
      bar_by_default: {call: 'prints("━", lambda: model.fit(x, y))', expect: {values: true}}
      no_bar: {call: 'prints("━", lambda: model.fit(x, y, verbose=2))', expect: {values: false}}
      counts_epochs: {call: 'prints("Epoch 2/2", lambda: model.fit(x, y, epochs=2, verbose=2))', expect: {values: true}}
      counts_steps: {call: 'prints("3/3", lambda: model.fit(x, y, batch_size=2, shuffle=False, verbose=2))', expect: {values: true}}
  needs_compile:
    call: keras.Sequential([keras.Input((2,)), layers.Dense(1)]).fit(x, y, verbose=0)
    expect: {raises: {type: ValueError, match: compile}}
  needs_a_target_for_each_sample:
    call: model.fit(x, y[:4], verbose=0)
    expect: {raises: {type: ValueError, match: same number of samples}}
