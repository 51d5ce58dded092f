title: A training step that is compiled once follows the optimizer's slots, schedule and counters at every run
inputs: {x: {shape: [6, 2]}, y: {shape: [6, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: opt, "mse"
call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, verbose=0)
modes: [train_eager, train]
cases:
  momentum_and_a_schedule:
    also: [train_jit]
    layers: {opt: "optimizers.SGD(optimizers.schedules.ExponentialDecay(0.2, 2, 0.5), momentum=0.7)"}
    define:
      run: "ref.training.fit(x, y, kernel, bias, lambda step: 0.2 * 0.5 ** (step / 2), batch_size=2, epochs=2, momentum=0.7)"
    expect:
      logs: {loss: run.loss}
      state: {model: {kernel: run.kernel, bias: run.bias}, opt: {iteration: 6}}
  # Three batches of 2 make one step on all 6 samples.
  accumulation:
    also: [train_jit]
    layers: {opt: "optimizers.SGD(0.1, momentum=0.7, gradient_accumulation_steps=3)"}
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=6, epochs=2, momentum=0.7)"}
    expect: &trained {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  slots_outlast_a_call:
    layers: {opt: "optimizers.SGD(0.1, momentum=0.7)"}
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, epochs=4, momentum=0.7)"}
    steps:
      fit: model.fit(x, y, verbose=0)
      on_batch: model.train_on_batch(x, y)
      evaluate: model.evaluate(x, y, verbose=0)
      on_batch_again: model.train_on_batch(x, y)
      fit_again: model.fit(x, y, verbose=0)
    expect: {state: {model: {kernel: run.kernel, bias: run.bias}, opt: {iteration: 4}}}
  a_new_learning_rate_needs_no_compile:
    also: [train_jit]
    layers: {opt: optimizers.SGD(0.1)}
    define: {run: "ref.training.fit(x, y, kernel, bias, [0.1, 0.3], epochs=2)"}
    steps:
      first: model.fit(x, y, verbose=0)
      raise: setattr(opt, "learning_rate", 0.3)
      second: model.fit(x, y, verbose=0)
    expect: {state: {model: {kernel: run.kernel, bias: run.bias}}}
  # The average starts at the weights after the first step.
  fit_ends_on_the_moving_average:
    layers: {opt: "optimizers.SGD(0.1, use_ema=True, ema_momentum=0.75)"}
    define:
      run: ref.training.fit(x, y, kernel, bias, 0.1, epochs=3)
      shares: np.array([0.75 * 0.75, 0.75 * 0.25, 0.25])
    call: model.fit(x, y, epochs=3, verbose=0)
    expect:
      logs: {loss: run.loss}
      state: {model: {kernel: "np.tensordot(shares, run.kernels, 1)", bias: shares @ run.biases}}
  a_loss_scale_that_grows_changes_no_step:
    layers: {opt: "optimizers.LossScaleOptimizer(optimizers.SGD(0.1), initial_scale=4.0, dynamic_growth_steps=2)"}
    define: &plain {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2)"}
    expect:
      logs: {loss: run.loss}
      state: {model: {kernel: run.kernel, bias: run.bias}, opt: {dynamic_scale: 32}}
  a_fixed_loss_scale_changes_no_step:
    layers: {opt: "optimizers.SGD(0.1, loss_scale_factor=8.0)"}
    define: *plain
    expect: *trained
  a_constraint_follows_the_update:
    layers:
      opt: optimizers.SGD(0.1)
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(1, kernel_constraint="non_neg")])
        weights: {kernel: [[0.8], [-0.8]], bias: [-0.5]}
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1)"}
    call: model.fit(x, y, verbose=0)
    expect: {state: {model: {kernel: "np.maximum(run.kernel, 0)", bias: run.bias}}}
