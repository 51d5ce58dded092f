title: test_on_batch gives one batch's loss and metrics, and changes no weight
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
    call: model.test_on_batch(x, y, return_dict=True)
    expect: &scored
      logs: {loss: np.mean(error ** 2), mae: np.abs(error).mean()}
      state: {model: {kernel: kernel, bias: bias}}
  a_list_by_default:
    call: ops.array(model.test_on_batch(x, y))
    reference: np.array([np.mean(error ** 2), np.abs(error).mean()])
  sample_weight:
    inputs: {w: [0.5, 2, 0, 3, 1.5]}
    compile: loss="mse", metrics=["mae"], weighted_metrics=["mae"]
    call: model.test_on_batch(x, y, sample_weight=w, return_dict=True)
    expect:
      logs: {loss: np.mean(w * error ** 2), mae: np.abs(error).mean(), weighted_mae: w @ np.abs(error) / w.sum()}
  each_call_stands_alone:
    steps:
      other_data: model.test_on_batch(x, y + 5)
      again: model.test_on_batch(x, y, return_dict=True)
    expect: *scored
  training_flag:
    layers: {model: Flagged()}
    call: model.test_on_batch(x, x, return_dict=True)
    expect: {logs: {mae: 2}}
  builds_the_model:
    layers: {model: Unbuilt()}
    define: {error: "x.sum(1) / 2 - y[:, 0]"}
    call: model.test_on_batch(x, y, return_dict=True)
    expect: {logs: {loss: np.mean(error ** 2)}}
  needs_compile:
    call: keras.Sequential([keras.Input((2,)), layers.Dense(1)]).test_on_batch(x, y)
    expect: {raises: {type: ValueError, match: compile}}
