title: Callbacks that watch a score keep to their rules at the edges of their arguments
# Each epoch adds the learning rate to the kernel.
python: counting.py
inputs: {x: [[1]], y: [[100]]}
layers: {model: counter()}
compile: optimizers.SGD(1.0), "mae"
modes: [train_eager]
cases:
  # The documentation is silent on this. The warning says that save_best_only is then turned off.
  a_score_that_is_a_vector_saves_every_epoch:
    inputs: {scores: [[1, 2], [3, 4]]}
    layers:
      score: "callbacks.LambdaCallback(on_epoch_end=lambda epoch, logs: logs.update(val_loss=scores[epoch]))"
      checkpoint: callbacks.ModelCheckpoint("saved/{epoch}.weights.h5", save_weights_only=True, save_best_only=True)
    steps:
      fit: model.fit(x, y, epochs=2, callbacks=[score, checkpoint], verbose=0)
      kernels: saved_kernels("saved")
    expect: {values: [1, 2]}
  a_score_in_an_array_with_no_axes_is_compared:
    inputs: {scores: [1, 3]}
    layers:
      score: "callbacks.LambdaCallback(on_epoch_end=lambda epoch, logs: logs.update(val_loss=scores[epoch, ...]))"
      checkpoint: callbacks.ModelCheckpoint("saved/{epoch}.weights.h5", save_weights_only=True, save_best_only=True)
    steps:
      fit: model.fit(x, y, epochs=2, callbacks=[score, checkpoint], verbose=0)
      kernels: saved_kernels("saved")
    expect: {values: [1]}
  early_stopping_after_the_second_epoch:
    call: model.fit(x, y, epochs=3, callbacks=[Scores([1, 2, 3], "val_loss"), callbacks.EarlyStopping(patience=1)], verbose=0)
    expect: {logs: {loss: [100, 99]}}
  # Without a call to fit, so that a missing refusal also shows on a backend that does not train.
  a_factor_of_1_would_reduce_nothing:
    call: callbacks.ReduceLROnPlateau(factor=1.0)
    expect: {raises: {type: ValueError, match: factor}}
    compile: null
    modes: [eager]
