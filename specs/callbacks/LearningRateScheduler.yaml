title: LearningRateScheduler sets each epoch's learning rate from the epoch's index and the last rate
# Each of an epoch's two steps adds the learning rate to the kernel.
python: counting.py
inputs:
  x: [[1], [1]]
  y: [[100], [100]]
layers:
  model: counter()
  scheduler: "callbacks.LearningRateScheduler(lambda epoch, rate: rate / 2 + epoch)"
compile: optimizers.SGD(1.0), "mae"
call: model.fit(x, y, batch_size=1, epochs=3, callbacks=[scheduler], verbose=0)
expect:
  logs: {learning_rate: rates}
  state: {model: {kernel: "[[2 * np.sum(rates)]]"}}
modes: [train]
cases:
  main:
    params: {rates: [0.5, 1.25, 2.625]}
    modes: [train_eager, train, train_jit]
  initial_epoch:
    call: model.fit(x, y, batch_size=1, initial_epoch=4, epochs=6, callbacks=[scheduler], verbose=0)
    params: {rates: [4.5, 7.25]}
  function_of_the_epoch_alone:
    layers: {scheduler: "callbacks.LearningRateScheduler(lambda epoch: 0.5 ** epoch)"}
    params: {rates: [1, 0.5, 0.25]}
  function_that_uses_ops:  # As the example in the documentation does.
    layers: {scheduler: "callbacks.LearningRateScheduler(lambda epoch, rate: ops.divide(rate, 2))"}
    params: {rates: [0.5, 0.25, 0.125]}
  under_loss_scaling:
    compile: optimizers.LossScaleOptimizer(optimizers.SGD(1.0)), "mae"
    params: {rates: [0.5, 1.25, 2.625]}
  each_of_several_optimizers:
    layers: {model: counter(use_bias=True)}
    compile: >-
      optimizers.MultiOptimizer(optimizers.OptimizerMap(optimizers.SGD(1.0, name="a"), {".*bias": optimizers.SGD(4.0, name="b")})), "mae"
    expect:
      logs: {learning_rate_a: [0.5, 1.25, 2.625], learning_rate_b: [2, 2, 3]}
      state: {model: {kernel: [[8.75]], bias: [14]}}
  verbose:
    matrix: {verbose: [0, 1]}
    layers: {scheduler: "callbacks.LearningRateScheduler(lambda epoch, rate: 0.5, verbose=verbose)"}
    steps:
      fit:
        call: "'|'.join(printed(lambda: model.fit(x, y, batch_size=1, callbacks=[scheduler], verbose=0)))"
        reference: "verbose * 'Epoch 1: LearningRateScheduler setting learning rate to 0.5.'"
      history: model.history
    params: {rates: [0.5]}
  function_must_give_a_number:
    layers: {scheduler: "callbacks.LearningRateScheduler(lambda epoch, rate: 'fast')"}
    expect: {raises: {type: ValueError, match: should be a float}}
