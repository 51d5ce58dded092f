title: evaluate gives the loss and metrics over all samples, and changes no weight
python: probes.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
define:
  error: (x @ kernel + bias - y)[:, 0]
modes: [train_eager, train]
cases:
  return_dict:
    also: [train_jit]
    call: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
    expect: &scored
      logs: {loss: np.mean(error ** 2), mae: np.abs(error).mean()}
      state: {model: {kernel: kernel, bias: bias}}
  a_list_in_the_order_of_compile:
    compile: loss="mse", metrics=[metrics.RootMeanSquaredError(), "mae"]
    call: ops.array(model.evaluate(x, y, verbose=0))
    reference: np.array([np.mean(error ** 2), np.mean(error ** 2) ** 0.5, np.abs(error).mean()])
  a_number_without_metrics:
    compile: loss="mse"
    call: ops.array(model.evaluate(x, y, verbose=0))
    reference: np.mean(error ** 2)
  sample_weight:
    inputs: {w: [0.5, 2, 0, 3, 1.5]}
    compile: loss="mse", metrics=["mae"], weighted_metrics=["mae"]
    call: model.evaluate(x, y, batch_size=2, sample_weight=w, return_dict=True, verbose=0)
    expect:
      logs: {loss: np.mean(w * error ** 2), mae: np.abs(error).mean(), weighted_mae: w @ np.abs(error) / w.sum()}
  steps:
    call: model.evaluate(x, y, batch_size=2, steps=2, return_dict=True, verbose=0)
    expect: {logs: {loss: "np.mean(error[:4] ** 2)", mae: "np.abs(error[:4]).mean()"}}
  forgets_the_last_call:
    steps:
      other_data: model.evaluate(x, y + 5, verbose=0)
      again: model.evaluate(x, y, return_dict=True, verbose=0)
    expect: *scored
  callbacks:
    layers: {seen: Batches()}
    steps:
      evaluate: model.evaluate(x, y, batch_size=2, callbacks=[seen], verbose=0)
      begun: {call: ops.array(seen.begun), expect: {values: [0, 1, 2]}}
      ended: {call: ops.array(seen.ended), expect: {values: [0, 1, 2]}}
      loss_so_far:
        call: ops.array(seen.losses)
        reference: np.array([np.mean(error[:n] ** 2) for n in (2, 4, 5)])
  stop_evaluating:
    layers: {stop: Batches(last=1)}
    steps:
      stopped:
        call: model.evaluate(x, y, batch_size=2, callbacks=[stop], return_dict=True, verbose=0)
        expect: {logs: {loss: "np.mean(error[:4] ** 2)"}}
      again: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
    expect: *scored
  training_flag:
    layers: {model: Flagged()}
    call: model.evaluate(x, x, return_dict=True, verbose=0)
    expect: {logs: {mae: 2}}
  builds_the_model:
    layers: {model: Unbuilt()}
    define: {error: "x.sum(1) / 2 - y[:, 0]"}
    call: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
    expect: {logs: {loss: np.mean(error ** 2), mae: np.abs(error).mean()}}
  verbose:
    steps:
      silent: {call: 'prints("loss", lambda: model.evaluate(x, y, verbose=0))', expect: {values: false}}
      bar_by_default: {call: 'prints("━", lambda: model.evaluate(x, y))', expect: {values: true}}
      no_bar: {call: 'prints("━", lambda: model.evaluate(x, y, verbose=2))', expect: {values: false}}
      counts_steps: {call: 'prints("3/3", lambda: model.evaluate(x, y, batch_size=2, verbose=2))', expect: {values: true}}
  needs_compile:
    call: keras.Sequential([keras.Input((2,)), layers.Dense(1)]).evaluate(x, y, verbose=0)
    expect: {raises: {type: ValueError, match: compile}}
  unknown_argument:
    call: model.evaluate(x, y, epochs=2, verbose=0)
    expect: {raises: {type: ValueError, match: epochs}}
