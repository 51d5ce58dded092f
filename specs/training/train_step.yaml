title: fit, evaluate and the methods for one batch run a model's own train_step and test_step
python: own_steps.py
backends: [jax, tensorflow, torch]
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, w: [0.5, 2, 0, 3, 1.5]}
params: {steps: 1}
layers:
  model: {make: with_own_steps(), weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}}
compile: optimizers.SGD(0.1, momentum=0.5), "mse", weighted_metrics=["mae"], steps_per_execution=steps
define:
  error: (x @ kernel + bias - 2 * y)[:, 0]
  run: ref.training.fit(x, 2 * y, kernel, bias, 0.1, batch_size=2, epochs=2, sample_weight=w, validation_data=(x, 2 * y), momentum=0.5)
modes: [train_eager, train]
cases:
  fit:
    also: [train_jit]
    call: &fit model.fit(x, y, sample_weight=w, validation_data=(x, y), batch_size=2, epochs=2, shuffle=False, verbose=0)
    expect: &trained
      logs: {loss: run.loss, mae: run.weighted_mae, val_loss: run.val_loss}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  several_steps_at_once:
    params: {steps: 2}
    call: *fit
    expect: *trained
  evaluate:
    call: model.evaluate(batches("PyDataset", x, y, w, batch_size=2), return_dict=True, verbose=0)
    expect: &measured {logs: {loss: np.mean(w * error ** 2), mae: w @ np.abs(error) / w.sum()}}
  one_batch:
    define: {once: "ref.training.fit(x, 2 * y, kernel, bias, 0.1, batch_size=5, sample_weight=w)"}
    steps:
      test: {call: "model.test_on_batch(x, y, w, return_dict=True)", expect: *measured}
      reset: model.reset_metrics()
      train: model.train_on_batch(x, y, w, return_dict=True)
    expect: {<<: *measured, state: {model: {kernel: once.kernel, bias: once.bias}}}
