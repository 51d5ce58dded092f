title: Mixed precision trains float32 weights, and scales the loss so that float16 gradients survive
# Every product and sum here is exact in 16 bits, so the float32 tolerance holds.
inputs: {x: [[1, 0.5], [-1, 1], [0.5, 0], [0, -1]], y: [[0], [0.25], [1], [0.5]]}
config: {dtype_policy: mixed_float16}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: [[0.5], [-0.25]], bias: [0.25]}
compile: optimizers.SGD(0.25), "mse"
define:
  run: ref.training.fit(x, y, kernel, bias, 0.25)
call: model.fit(x, y, verbose=0)
modes: [train_eager, train]
cases:
  # Unscaled, these gradients are below the smallest float16.
  small_gradients_survive:
    also: [train_jit]
    compile: optimizers.SGD(2.0 ** 24), "mse", loss_weights=2.0 ** -26
    expect:
      logs: {loss: run.loss * 2.0 ** -26}
      state: &trained {model: {kernel: run.kernel, bias: run.bias}}
  without_auto_scale_loss_they_vanish:
    compile: optimizers.SGD(2.0 ** 24), "mse", loss_weights=2.0 ** -26, auto_scale_loss=False
    expect: {state: &untouched {model: {kernel: kernel, bias: bias}}}
  an_overflow_skips_the_step_and_halves_the_scale:
    steps:
      fit:
        call: model.fit(x, y + 100, verbose=0)
        expect: {logs: {loss: "np.mean((x @ kernel + bias - y - 100) ** 2, axis=0)"}, state: *untouched}
      scale: {call: ops.convert_to_tensor(model.optimizer.dynamic_scale), expect: {values: 2 ** 14}}
  a_scaling_optimizer_is_not_wrapped_again:
    compile: optimizers.LossScaleOptimizer(optimizers.SGD(0.25), initial_scale=8.0), "mse"
    steps:
      fit: {call: "model.fit(x, y, verbose=0)", expect: {logs: {loss: run.loss}, state: *trained}}
      scale: {call: ops.convert_to_tensor(model.optimizer.dynamic_scale), expect: {values: 8}}
  bfloat16_needs_no_scaling:
    config: {dtype_policy: mixed_bfloat16}
    steps:
      fit: {call: "model.fit(x, y, verbose=0)", expect: {logs: {loss: run.loss}, state: *trained}}
      unwrapped: {call: "ops.array(isinstance(model.optimizer, optimizers.SGD))", expect: {values: true}}
      weights: {call: "ops.convert_to_tensor(model.weights[0])", expect: {dtype: float32}}
  inference:
    steps:
      evaluate: {call: "model.evaluate(x, y, return_dict=True, verbose=0)", expect: {logs: {loss: "run.loss[0]"}}}
      predict: {call: "model.predict(x, verbose=0)", reference: x @ kernel + bias, expect: {dtype: float16}}
  config_keeps_auto_scale_loss:
    compile: optimizers.SGD(0.25), "mse", auto_scale_loss=False
    steps:
      copy: model.compile_from_config(model.get_compile_config())
      unwrapped: {call: "ops.array(isinstance(model.optimizer, optimizers.SGD))", expect: {values: true}}
