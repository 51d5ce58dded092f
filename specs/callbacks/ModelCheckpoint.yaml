title: ModelCheckpoint saves the model after each epoch, after a number of batches, or when it is the best so far
# Each batch adds 1 to the kernel, so a file's kernel says after which batch it was saved.
python: counting.py
inputs: {x: [[1]], y: [[100]]}
params: {path: "{epoch}.weights.h5", options: {}, scores: [3, 2, 4, 2, 1, 5]}
layers:
  model: counter()
  checkpoint: callbacks.ModelCheckpoint("saved/" + path, save_weights_only=True, **options)
compile: optimizers.SGD(1.0), "mae"
steps:
  fit: model.fit(x, y, batch_size=1, epochs=len(scores), callbacks=[Scores(scores, "val_loss"), checkpoint], verbose=0)
  names: {call: array(files("saved")), reference: "[name + '.weights.h5' for name in names.split()]"}
  kernels: {call: saved_kernels("saved"), reference: kernels}
modes: [train]
cases:
  every_epoch:
    params: {path: "{epoch:02d}-{val_loss:.1f}.weights.h5", scores: [3, 4], names: 01-3.0 02-4.0, kernels: [1, 2]}
    modes: [train_eager, train]
  overwrites:
    params: {path: last.weights.h5, scores: [3, 4], names: last, kernels: [2]}
  save_best_only:
    params: {options: {save_best_only: true}, names: 1 2 5, kernels: [1, 2, 5]}
  max:
    params: {options: {save_best_only: true, mode: max}, names: 1 3 6, kernels: [1, 3, 6]}
  monitor:
    params: {options: {save_best_only: true, monitor: loss}, scores: [3, 4], names: 1 2, kernels: [1, 2]}
  initial_value_threshold:
    params: {options: {save_best_only: true, initial_value_threshold: 2.5}, names: 2 5, kernels: [2, 5]}
  nan_is_not_the_best:
    params: {path: best.weights.h5, options: {save_best_only: true}, scores: [nan, 2, 3], names: best, kernels: [2]}
  save_freq:
    inputs: {x: [[1], [1], [1]], y: [[100], [100], [100]]}
    params: {path: "{epoch}-{batch}.weights.h5", options: {save_freq: 2}, scores: [0, 0], names: 1-2 2-1 2-3, kernels: [2, 4, 6]}
  save_freq_with_one_batch_in_an_epoch:
    params: {options: {save_freq: 3}, names: 3 6, kernels: [3, 6]}
  save_freq_with_steps_per_execution:
    inputs: {x: [[1], [1], [1], [1]], y: [[100], [100], [100], [100]]}
    compile: optimizers.SGD(1.0), "mae", steps_per_execution=2
    params: {path: "{epoch}-{batch}.weights.h5", options: {save_freq: 3}, scores: [0, 0], names: 1-4 2-4, kernels: [4, 8]}
  save_freq_and_save_best_only:
    inputs: {x: [[1], [1]], y: [[100], [100]]}
    params: {path: "{batch}.weights.h5", options: {save_freq: 1, save_best_only: true, monitor: loss}, scores: [0], names: 1 2, kernels: [1, 2]}
  best_is_kept_through_an_epoch_without_validation:
    params: {path: best.weights.h5, options: {save_best_only: true}}
    steps:
      fit: model.fit(x, y, epochs=3, validation_data=(x, 2 * x), validation_freq=2, callbacks=[checkpoint], verbose=0)
      kernels: {call: saved_kernels("saved"), expect: {values: [2]}}
  whole_model:
    layers: {checkpoint: "callbacks.ModelCheckpoint('saved/{epoch}.keras')"}
    steps:
      fit: model.fit(x, y, epochs=2, callbacks=[checkpoint], verbose=0)
      kernels: {call: "[kernel_of(keras.saving.load_model('saved/' + name)) for name in files('saved')]", reference: "(1, 2)"}
      optimizer: {call: "(model.load_weights('saved/1.keras'), int(model.optimizer.iterations))[1]", expect: {values: 1}}
  weights_include_the_optimizer:
    steps:
      fit: model.fit(x, y, epochs=3, callbacks=[checkpoint], verbose=0)
      load: {call: "(model.load_weights('saved/2.weights.h5'), kernel_of(model), int(model.optimizer.iterations))[1:]", reference: "(2, 2)"}
  verbose:
    params: {path: best.weights.h5, options: {save_best_only: true, verbose: 1}}
    call: "printed(lambda: model.fit(x, y, epochs=2, callbacks=[Scores([3, 4], 'val_loss'), checkpoint], verbose=0))"
    expect:
      dtype: string
      values:
        - "Epoch 1: val_loss improved from None to 3.00000, saving model to saved/best.weights.h5"
        - "Epoch 1: finished saving model to saved/best.weights.h5"
        - "Epoch 2: val_loss did not improve from 3.00000"
  silent_by_default:
    call: "len(printed(lambda: model.fit(x, y, callbacks=[checkpoint], verbose=0)))"
    expect: {values: 0}
  unknown_name_in_the_path:
    params: {path: "{accuracy}.weights.h5"}
    call: model.fit(x, y, callbacks=[checkpoint], verbose=0)
    expect: {raises: {type: KeyError, match: Failed to format}}
  wrong_suffix:
    matrix: {weights_only: [true, false]}
    call: model.fit(x, y, callbacks=[callbacks.ModelCheckpoint("a.keras" if weights_only else "a.zip", save_weights_only=weights_only)], verbose=0)
    expect: {raises: {type: ValueError, match: must end in}}
  unknown_save_freq:
    params: {options: {save_freq: batch}}
    call: model.fit(x, y, callbacks=[checkpoint], verbose=0)
    expect: {raises: {type: ValueError, match: save_freq}}
