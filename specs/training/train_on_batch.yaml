title: train_on_batch takes one optimizer step, and gives that batch's loss and metrics from before the step
python: probes.py
inputs: {x: {shape: [5, 2]}, y: [[0], [1], [2], [1], [0]]}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"]
define:
  run: ref.training.fit(x, y, kernel, bias, 0.1, epochs=3)
modes: [train_eager, train]
cases:
  each_call_stands_alone:
    also: [train_jit]
    steps:
      step:
        repeat: {t: [0, 1, 2]}
        call: model.train_on_batch(x, y, return_dict=True)
        expect:
          logs: {loss: "run.loss[t]", mae: "run.mae[t]"}
          state: {model: {kernel: "run.kernels[t]", bias: "run.biases[t]"}}
  a_list_by_default:
    call: ops.array(model.train_on_batch(x, y))
    reference: np.array([run.loss[0], run.mae[0]])
  sample_weight:
    inputs: {w: [0.5, 2, 0, 3, 1.5]}
    compile: &weighted optimizers.SGD(0.1), "mse", metrics=["mae"], weighted_metrics=["mae"]
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, sample_weight=w)"}
    call: model.train_on_batch(x, y, sample_weight=w, return_dict=True)
    expect: &trained
      logs: {loss: "run.loss[0]", mae: "run.mae[0]", weighted_mae: "run.weighted_mae[0]"}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  class_weight:
    compile: *weighted
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, sample_weight=[0.5, 1, 3, 1, 0.5])"}
    call: "model.train_on_batch(x, y, class_weight={0: 0.5, 2: 3}, return_dict=True)"
    expect: *trained
  training_flag:
    layers: {model: Flagged()}
    call: model.train_on_batch(x, x, return_dict=True)
    expect: {logs: {mae: 1}}
  builds_the_model:
    layers: {model: Unbuilt()}
    define: {run: "ref.training.fit(x, y, np.full((2, 1), 0.5), [0], 0.1)"}
    call: model.train_on_batch(x, y, return_dict=True)
    expect: {logs: {loss: "run.loss[0]"}, state: {model: "(run.kernel, run.bias)"}}
  not_both_kinds_of_weight:
    call: "model.train_on_batch(x, y, sample_weight=y[:, 0], class_weight={0: 2})"
    expect: {raises: {type: ValueError, match: class_weight}}
  needs_compile:
    call: keras.Sequential([keras.Input((2,)), layers.Dense(1)]).train_on_batch(x, y)
    expect: {raises: {type: ValueError, match: compile}}
