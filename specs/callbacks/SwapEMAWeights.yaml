title: SwapEMAWeights evaluates and predicts with the averaged weights, and trains on with the plain ones
# The kernel goes 1, 2, 3, and its average 1, 1.25, 1.6875. fit leaves the average in the model.
python: counting.py
inputs: {x: [[1]], y: [[100]]}
layers:
  model: counter()
  seen: "[]"
  watch: "at('on_epoch_end', lambda self: seen.append(kernel_of(self.model)))"
compile: optimizers.SGD(1.0, use_ema=True, ema_momentum=0.75), "mae"
steps:
  fit:
    call: model.fit(x, y, epochs=3, validation_data=(x, 10 * x), callbacks=[swap, watch], verbose=0)
    expect:
      logs: {loss: [100, 99, 98], val_loss: [9, 8.75, 8.3125]}
      state: {model: {kernel: [[1.6875]]}}
  kernels_for_later_callbacks: array(seen)
modes: [train]
cases:
  for_validation:
    layers: {swap: callbacks.SwapEMAWeights()}
    expect: {values: [1, 2, 3]}
    modes: [train_eager, train, train_jit]
  swap_on_epoch:
    layers: {swap: callbacks.SwapEMAWeights(swap_on_epoch=True)}
    expect: {values: [1, 1.25, 1.6875]}
  under_loss_scaling:
    layers: {swap: callbacks.SwapEMAWeights()}
    compile: optimizers.LossScaleOptimizer(optimizers.SGD(1.0, use_ema=True, ema_momentum=0.75)), "mae"
    expect: {values: [1, 2, 3]}
  one_of_several_optimizers:
    layers: {model: counter(use_bias=True)}
    compile: >-
      optimizers.MultiOptimizer(optimizers.OptimizerMap(optimizers.SGD(1.0, use_ema=True, ema_momentum=0.75), {".*bias": optimizers.SGD(2.0)})), "mae"
    call: model.fit(x, y, epochs=2, validation_data=(x, 10 * x), callbacks=[callbacks.SwapEMAWeights()], verbose=0)
    expect: {logs: {loss: [100, 97], val_loss: [7, 4.75]}}
  evaluate_and_predict:
    layers: {swap: callbacks.SwapEMAWeights()}
    steps:
      train: "[model.train_on_batch(x, y) for step in range(2)]"
      evaluate: {call: "model.evaluate(x, y, callbacks=[swap], verbose=0)", expect: {values: 98.75, state: {model: {kernel: [[2]]}}}}
      predict: {call: "model.predict(x, callbacks=[swap], verbose=0)", expect: {values: [[1.25]], state: {model: {kernel: [[2]]}}}}
      again: {call: "model.evaluate(x, y, callbacks=[swap], verbose=0)", expect: {values: 98.75}}
  swap_on_epoch_when_training_stops_early:
    call: >-
      model.fit(x, y, epochs=5, verbose=0, callbacks=[callbacks.SwapEMAWeights(swap_on_epoch=True),
      at("on_epoch_end", lambda self: setattr(self.model, "stop_training", True), 2)])
    expect: {state: {model: {kernel: [[1.6875]]}}}
  needs_an_average:
    compile: optimizers.SGD(1.0), "mae"
    call: model.fit(x, y, validation_data=(x, y), callbacks=[callbacks.SwapEMAWeights()], verbose=0)
    expect: {raises: {type: ValueError, match: use_ema=True}}
