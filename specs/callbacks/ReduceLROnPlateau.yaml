title: ReduceLROnPlateau multiplies the learning rate by `factor` when the monitored value stops improving
# `rates` has each epoch's learning rate, which that epoch adds to the kernel.
python: counting.py
inputs: {x: [[1]], y: [[100]]}
params: {options: {}, mode: min, patience: 1, scores: []}
layers:
  model: counter()
  plateau: callbacks.ReduceLROnPlateau("score", factor=0.5, patience=patience, mode=mode, **options)
compile: optimizers.SGD(1.0), "mae"
call: model.fit(x, y, epochs=len(scores), callbacks=[Scores(scores), plateau], verbose=0)
expect:
  logs: {learning_rate: rates}
  state: {model: {kernel: "[[np.sum(rates)]]"}}
modes: [train]
cases:
  validation_loss:  # It goes 1.25, 0.25, 0.75, 1.25, 1.5.
    layers: {plateau: "callbacks.ReduceLROnPlateau(factor=0.5, patience=1)"}
    call: model.fit(x, y, epochs=5, validation_data=(x, 2.25 * x), callbacks=[plateau], verbose=0)
    params: {rates: [1, 1, 1, 0.5, 0.25]}
    modes: [train_eager, train, train_jit]
  defaults:  # A fall of 2e-4 counts, and one of 5e-5 does not.
    layers: {plateau: callbacks.ReduceLROnPlateau()}
    call: model.fit(x, y, epochs=13, callbacks=[Scores([1, 0.9998] + [0.99975] * 11, "val_loss"), plateau], verbose=0)
    params: {rates: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.1]}
  patience:
    params: {patience: 2, scores: [5, 6, 4, 6, 6, 6, 6, 6], rates: [1, 1, 1, 1, 1, 0.5, 0.5, 0.25]}
  min_delta:
    params: {options: {min_delta: 1}, scores: [10, 8, 7.5, 6.5, 1], rates: [1, 1, 1, 0.5, 0.5]}
  max:
    params: {mode: max, options: {min_delta: 1}, scores: [1, 3, 3.5, 4.5, 9], rates: [1, 1, 1, 0.5, 0.5]}
  # The documentation leaves the count open. The third epoch after a reduction is judged again.
  cooldown:
    params: {options: {cooldown: 3}, scores: [5, 5, 5, 5, 5, 5, 5], rates: [1, 1, 0.5, 0.5, 0.5, 0.25, 0.25]}
  cooldown_then_patience:
    params: {patience: 2, options: {cooldown: 2}, scores: [5, 5, 5, 5, 5, 5, 5], rates: [1, 1, 1, 0.5, 0.5, 0.5, 0.25]}
  min_lr:
    params: {options: {min_lr: 0.3}, scores: [5, 5, 5, 5, 5], rates: [1, 1, 0.5, 0.3, 0.3]}
  min_lr_never_raises_the_rate:
    params: {options: {min_lr: 2}, scores: [5, 5, 5], rates: [1, 1, 1]}
  missing_value_changes_nothing:
    layers: {plateau: callbacks.ReduceLROnPlateau(patience=1)}
    params: {scores: [5, 5, 5], rates: [1, 1, 1]}
  starts_afresh_in_each_fit:
    params: {options: {cooldown: 5}, rates: [0.5, 0.5, 0.5, 0.25]}
    steps:
      first: model.fit(x, y, epochs=2, callbacks=[Scores([1, 2]), plateau], verbose=0)
      second: model.fit(x, y, epochs=4, callbacks=[Scores([9, 8, 9, 9]), plateau], verbose=0)
    expect: {state: {model: {kernel: "[[2 + np.sum(rates)]]"}}}
  each_of_several_optimizers:
    layers: {model: counter(use_bias=True)}
    compile: >-
      optimizers.MultiOptimizer(optimizers.OptimizerMap(optimizers.SGD(1.0, name="a"), {".*bias": optimizers.SGD(4.0, name="b")})), "mae"
    params: {scores: [5, 5, 5]}
    expect:
      logs: {learning_rate_a: [1, 1, 0.5], learning_rate_b: [4, 4, 2]}
      state: {model: {kernel: [[2.5]], bias: [10]}}
  verbose:
    matrix: {verbose: [0, 1]}
    layers: {plateau: "callbacks.ReduceLROnPlateau('score', 0.5, 1, verbose=verbose, mode='min')"}
    steps:
      fit:
        call: "'|'.join(printed(lambda: model.fit(x, y, epochs=2, callbacks=[Scores([5, 5]), plateau], verbose=0)))"
        reference: "verbose * 'Epoch 2: ReduceLROnPlateau reducing learning rate to 0.5.'"
      history: model.history
    params: {rates: [1, 1]}
  factor_must_be_below_one:
    layers: {plateau: callbacks.ReduceLROnPlateau(factor=1.0)}
    expect: {raises: {type: ValueError, match: factor}}
