title: EarlyStopping ends training once the monitored value has not improved for `patience` epochs
# Each epoch adds 1 to the kernel. `ran` is the number of epochs, and `kept` the one whose weights are left.
python: counting.py
inputs: {x: [[1]], y: [[100]]}
params: {options: {}, mode: min, scores: []}
layers:
  model: counter()
  stopping: callbacks.EarlyStopping("score", mode=mode, **options)
compile: optimizers.SGD(1.0), "mae"
define: {kept: ran}
call: model.fit(x, y, epochs=len(scores), callbacks=[Scores(scores), stopping], verbose=0)
expect:
  logs: {loss: 100 - np.arange(ran)}
  state: {model: {kernel: "[[kept]]"}}
modes: [train]
cases:
  restores_the_best_validation_loss:  # It goes 2.25, 1.25, 0.25, 0.75, 1.75.
    layers: {stopping: "callbacks.EarlyStopping(patience=2, restore_best_weights=True)"}
    call: model.fit(x, y, epochs=9, validation_data=(x, 3.25 * x), callbacks=[stopping], verbose=0)
    params: {ran: 5}
    define: {kept: "3"}
    modes: [train_eager, train, train_jit]
  defaults:
    layers: {stopping: callbacks.EarlyStopping()}
    call: model.fit(x, y, epochs=9, callbacks=[Scores([3, 2.999, 4, 1, 1, 1, 1, 1, 1], "val_loss"), stopping], verbose=0)
    params: {ran: 3}
  an_improvement_renews_the_patience:
    params: {options: {patience: 3}, scores: [5, 6, 6, 4, 7, 6, 5, 1], ran: 7}
  a_tie_is_no_improvement:
    matrix: {mode: [min, max]}
    params: {options: {patience: 1}, scores: [5, 5, 5], ran: 2}
  min_delta:
    params: {options: {patience: 2, min_delta: 1, restore_best_weights: true}, scores: [10, 8, 7.5, 7.25, 1, 0], ran: 4}
    define: {kept: "2"}
  max:
    params: {mode: max, options: {patience: 2, min_delta: 1}, scores: [1, 3, 3.5, 3.75, 9, 11], ran: 4}
  min_delta_has_no_sign:
    params: {options: {patience: 2, min_delta: -1}, scores: [10, 8, 7.5, 7.25, 1, 0], ran: 4}
  auto_lowers_an_error:
    compile: optimizers.SGD(1.0), "mae", metrics=[metrics.BinaryAccuracy(), metrics.MeanSquaredError(name="score")]
    params: {mode: auto, scores: [3, 2, 4, 5], ran: 3}
  auto_raises_an_accuracy:
    compile: optimizers.SGD(1.0), "mae", metrics=[metrics.BinaryAccuracy(name="score"), "mse"]
    layers: {stopping: callbacks.EarlyStopping("val_score")}
    call: model.fit(x, y, epochs=4, callbacks=[Scores([3, 4, 2, 1], "val_score"), stopping], verbose=0)
    params: {ran: 3}
  auto_needs_a_known_direction:
    params: {mode: auto, scores: [1]}
    expect: {raises: {type: ValueError, match: maximized or minimized}}
  baseline_is_not_reached:
    params: {options: {patience: 3, baseline: 2, restore_best_weights: true}, scores: [6, 5, 7, 8, 9, 9], ran: 3}
    define: {kept: "2"}
  baseline_is_reached:
    params: {options: {patience: 3, baseline: 2}, scores: [5, 1, 3, 4, 6, 0], ran: 5}
  baseline_is_not_reached_while_the_value_improves:
    params: {options: {patience: 3, baseline: 2}, scores: [9, 8, 7, 6, 5], ran: 3}
  start_from_epoch:
    params: {options: {patience: 2, start_from_epoch: 2, restore_best_weights: true}, scores: [1, 2, 4, 5, 6, 7, 0], ran: 5}
    define: {kept: "3"}
  restores_when_the_epochs_run_out:
    params: {options: {patience: 5, restore_best_weights: true}, scores: [3, 1, 2], ran: 3}
    define: {kept: "2"}
  nan_is_no_improvement:
    params: {options: {patience: 2, restore_best_weights: true}, scores: [3, nan, nan, 1], ran: 3}
    define: {kept: "1"}
  missing_value_never_stops:
    layers: {stopping: callbacks.EarlyStopping()}
    params: {scores: [1, 2, 3], ran: 3}
  starts_afresh_in_each_fit:
    params: {options: {patience: 2, restore_best_weights: true}, ran: 4}
    steps:
      first: model.fit(x, y, epochs=4, callbacks=[Scores([1, 2, 3, 4]), stopping], verbose=0)
      second: model.fit(x, y, epochs=5, callbacks=[Scores([9, 8, 9, 9, 9]), stopping], verbose=0)
    define: {kept: 1 + 2}
    expect: {logs: {loss: 99 - np.arange(ran)}}
  verbose:
    matrix: {verbose: [0, 1]}
    layers: {stopping: "callbacks.EarlyStopping('score', mode='min', verbose=verbose, restore_best_weights=True)"}
    steps:
      fit:
        call: "'|'.join(printed(lambda: model.fit(x, y, epochs=4, callbacks=[Scores([2, 1, 3, 0]), stopping], verbose=0)))"
        reference: "verbose * 'Epoch 3: early stopping|Restoring model weights from the end of the best epoch: 2.'"
      history: model.history
    params: {ran: 3}
    define: {kept: "2"}
  negative_patience:
    params: {options: {patience: -1}}
    expect: {raises: {type: ValueError, match: patience}}
