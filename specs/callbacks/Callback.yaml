title: fit, evaluate and predict call a Callback's hooks in order, with the index and the results so far
# Each step adds 1 to the kernel, and a batch's loss is its target minus the kernel before the step.
python: counting.py
inputs:
  x: [[1], [1], [1]]
  y: [[8], [8], [8]]
params: {pattern: "(?!batch).*"}
layers:
  model: counter()
  recorder: Recorder(pattern)
compile: optimizers.SGD(1.0), "mae"
modes: [train]
cases:
  fit:
    call: (model.fit(x, y, batch_size=2, epochs=2, shuffle=False, validation_data=(x, y + [[12], [12], [15]]), callbacks=[recorder], verbose=0), array(recorder.lines))[1]
    modes: [train_eager, train]
    expect:
      dtype: string
      values:
        - train_begin
        - epoch_begin 0
        - train_batch_begin 0
        - train_batch_end 0 loss=8
        - train_batch_begin 1
        - train_batch_end 1 loss=7.667  # (8 + 8 + 7) / 3
        - test_begin
        - test_batch_begin 0
        - test_batch_end 0 loss=18
        - test_batch_begin 1
        - test_batch_end 1 loss=19  # (18 + 18 + 21) / 3
        - test_end loss=19
        - epoch_end 0 loss=7.667 val_loss=19
        - epoch_begin 1
        - train_batch_begin 0
        - train_batch_end 0 loss=6
        - train_batch_begin 1
        - train_batch_end 1 loss=5.667
        - test_begin
        - test_batch_begin 0
        - test_batch_end 0 loss=16
        - test_batch_begin 1
        - test_batch_end 1 loss=17
        - test_end loss=17
        - epoch_end 1 loss=5.667 val_loss=17
        - train_end loss=5.667 val_loss=17
  evaluate:
    call: (model.evaluate(x, y + [[0], [0], [3]], batch_size=2, callbacks=[recorder], verbose=0), array(recorder.lines))[1]
    modes: [train_eager, train]
    expect:
      dtype: string
      values: [test_begin, test_batch_begin 0, test_batch_end 0 loss=8, test_batch_begin 1, test_batch_end 1 loss=9, test_end loss=9]
  predict:
    call: (set_kernel(model, 2), model.predict(x * [[1], [2], [3]], batch_size=2, callbacks=[recorder], verbose=0), array(recorder.lines))[2]
    modes: [train_eager, train]
    expect:
      dtype: string
      values: [predict_begin, predict_batch_begin 0, predict_batch_end 0 outputs=2/4, predict_batch_begin 1, predict_batch_end 1 outputs=6, predict_end]
  initial_epoch_and_validation_freq:
    params: {pattern: epoch_.*|test_begin}
    call: (model.fit(x, y, initial_epoch=2, epochs=4, validation_data=(x, y), validation_freq=2, callbacks=[recorder], verbose=0), array(recorder.lines))[1]
    expect:
      dtype: string
      values: [epoch_begin 2, epoch_end 2 loss=8, epoch_begin 3, test_begin, epoch_end 3 loss=7 val_loss=6]
  older_batch_hooks_are_for_training:
    params: {pattern: batch_.*}
    call: (model.fit(x, y, batch_size=2, validation_data=(x, y), callbacks=[recorder], verbose=0), array(recorder.lines))[1]
    expect:
      dtype: string
      values: [batch_begin 0, batch_end 0 loss=8, batch_begin 1, batch_end 1 loss=7.667]
  # The hooks get the first and the last batch of each execution.
  steps_per_execution:
    inputs: {x: [[1], [1], [1], [1]], y: [[8], [8], [8], [8]]}
    params: {pattern: .*_batch_.*}
    compile: optimizers.SGD(1.0), "mae", steps_per_execution=2
    steps:
      fit: model.fit(x, y, batch_size=1, validation_data=(x, y), callbacks=[recorder], verbose=0)
      predict: model.predict(x, batch_size=1, callbacks=[recorder], verbose=0)
      hooks: array(recorder.lines)
    expect:
      dtype: string
      values:
        - train_batch_begin 0
        - train_batch_end 1 loss=7.5
        - train_batch_begin 2
        - train_batch_end 3 loss=6.5
        - test_batch_begin 0
        - test_batch_end 1 loss=4
        - test_batch_begin 2
        - test_batch_end 3 loss=4
        - predict_batch_begin 0
        - predict_batch_end 1 outputs=4/4
        - predict_batch_begin 2
        - predict_batch_end 3 outputs=4/4
  short_last_execution:
    params: {pattern: train_batch_.*}
    compile: optimizers.SGD(1.0), "mae", steps_per_execution=2
    call: (model.fit(x, y, batch_size=1, callbacks=[recorder], verbose=0), array(recorder.lines))[1]
    expect:
      dtype: string
      values: [train_batch_begin 0, train_batch_end 1 loss=7.5, train_batch_begin 2, train_batch_end 2 loss=7]
  params:
    steps:
      evaluate: {call: "(model.evaluate(x, y, batch_size=1, callbacks=[recorder], verbose=0), recorder.params)[1]", reference: "{'epochs': 1, 'steps': 3, 'verbose': 0}"}
      predict: {call: "(model.predict(x, batch_size=2, callbacks=[recorder], verbose=0), recorder.params)[1]", reference: "{'epochs': 1, 'steps': 2, 'verbose': 0}"}
      model: {call: recorder.model is model, expect: {values: true}}
  sees_the_current_weights:
    layers: {seen: "[]"}
    call: >-
      (model.fit(x, y, batch_size=2, epochs=2, verbose=0, callbacks=[at(hook, lambda self: seen.append(kernel_of(self.model)))
      for hook in ("on_train_batch_begin", "on_train_batch_end", "on_epoch_end")]), array(seen))[1]
    expect: {values: [0, 1, 1, 2, 2, 2, 3, 3, 4, 4]}
  training_goes_on_from_the_weights_that_it_sets:
    steps:
      after_a_batch:
        call: "model.fit(x, y, batch_size=1, verbose=0, callbacks=[at('on_train_batch_end', lambda self: set_kernel(self.model, -10), 0)])"
        expect: {state: {model: {kernel: [[-8]]}}}
      before_a_batch:
        call: "model.fit(x, y, batch_size=1, verbose=0, callbacks=[at('on_train_batch_begin', lambda self: set_kernel(self.model, -20), 2)])"
        expect: {state: {model: {kernel: [[-19]]}}}
      before_an_epoch:
        call: "model.fit(x, y, batch_size=1, epochs=2, verbose=0, callbacks=[at('on_epoch_begin', lambda self: set_kernel(self.model, -30), 1)])"
        expect: {state: {model: {kernel: [[-27]]}}}
    modes: [train_eager, train, train_jit]
  sets_the_learning_rate_between_batches:
    call: "model.fit(x, y, batch_size=1, verbose=0, callbacks=[at('on_train_batch_end', lambda self: setattr(self.model.optimizer, 'learning_rate', 0.25), 0)])"
    expect: {state: {model: {kernel: [[1.5]]}}}
    modes: [train, train_jit]
  sets_weights_between_batches_of_inference:
    steps:
      evaluate:
        call: "model.evaluate(x, y, batch_size=1, verbose=0, callbacks=[at('on_test_batch_end', lambda self: set_kernel(self.model, 3), 0)])"
        reference: (8 + 5 + 5) / 3
      predict:
        call: "model.predict(x, batch_size=1, verbose=0, callbacks=[at('on_predict_batch_end', lambda self: set_kernel(self.model, 4), 0)])"
        expect: {values: [[3], [4], [4]]}
  stop_training:
    params: {pattern: train_batch_begin|test_end|epoch_end|train_end}
    steps:
      fit: "model.fit(x, y, batch_size=1, epochs=3, validation_data=(x, y), verbose=0, callbacks=[recorder, at('on_train_batch_end', lambda self: setattr(self.model, 'stop_training', True), 1)])"
      hooks:
        call: array(recorder.lines)
        expect:
          dtype: string
          values: [train_batch_begin 0, train_batch_begin 1, test_end loss=6, epoch_end 0 loss=7.5 val_loss=6, train_end loss=7.5 val_loss=6]
      the_next_fit_is_whole: {call: "model.fit(x, y, batch_size=1, verbose=0)", expect: {state: {model: {kernel: [[5]]}}}}
  stop_evaluating:
    steps:
      stopped:
        call: "model.evaluate(x, y * [[1], [2], [6]], batch_size=1, verbose=0, callbacks=[at('on_test_batch_end', lambda self: setattr(self.model, 'stop_evaluating', True), 1)])"
        reference: (8 + 16) / 2
      the_next_is_whole: {call: "model.evaluate(x, y * [[1], [2], [6]], batch_size=1, verbose=0)", reference: (8 + 16 + 48) / 3}
  stop_predicting:
    steps:
      stopped:
        call: "model.predict(x, batch_size=1, verbose=0, callbacks=[at('on_predict_batch_end', lambda self: setattr(self.model, 'stop_predicting', True), 1)])"
        expect: {values: [[0], [0]]}
      the_next_is_whole: {call: "model.predict(x, batch_size=1, verbose=0)", expect: {values: [[0], [0], [0]]}}
  an_exception_ends_fit_and_leaves_the_weights:
    params: {pattern: epoch_.*|train_end}
    steps:
      fit:
        call: "interrupted(lambda: model.fit(x, y, batch_size=1, verbose=0, callbacks=[recorder, at('on_train_batch_end', interrupt, 1)]))"
        expect: {values: true, state: {model: {kernel: [[2]]}}}
      hooks: {call: array(recorder.lines), expect: {values: [epoch_begin 0], dtype: string}}
