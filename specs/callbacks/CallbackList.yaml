title: A CallbackList passes each call on to its callbacks, in their order
python: counting.py
layers:
  model: counter()
  lines: "[]"
compile: optimizers.SGD(1.0), "mae"
modes: [train]
cases:
  in_a_custom_loop:
    matrix: {stage: [train, test, predict]}
    layers:
      both: callbacks.CallbackList([Recorder("(?!batch).*", lines, "a:"), Recorder("(?!batch).*", lines, "b:")])
    call: >-
      ([hook(*arguments) for hook, arguments in zip({
      "train": (both.on_train_begin, both.on_train_batch_begin, both.on_train_batch_end, both.on_train_end),
      "test": (both.on_test_begin, both.on_test_batch_begin, both.on_test_batch_end, both.on_test_end),
      "predict": (both.on_predict_begin, both.on_predict_batch_begin, both.on_predict_batch_end, both.on_predict_end)}[stage],
      ([{"n": 1}], [5, {"n": 2}], [6, {"n": 3}], [{"n": 4}]))], array(lines))[1]
    reference: >-
      [f"{tag}:{stage}_{call}" for call in ("begin n=1", "batch_begin 5 n=2", "batch_end 6 n=3", "end n=4") for tag in "ab"]
  epochs_and_older_batch_hooks:
    layers: {one: "callbacks.CallbackList([Recorder('batch.*|epoch.*', lines)])"}
    call: "(one.on_epoch_begin(3, {'n': 1}), one.on_batch_begin(5, {'n': 2}), one.on_batch_end(6, {'n': 3}), one.on_epoch_end(4, {'n': 4}), array(lines))[-1]"
    expect: {values: [epoch_begin 3 n=1, batch_begin 5 n=2, batch_end 6 n=3, epoch_end 4 n=4], dtype: string}
  logs_become_python_numbers:
    call: >-
      (callbacks.CallbackList([callbacks.LambdaCallback(on_epoch_end=lambda epoch, logs: lines.append(logs["loss"]))])
      .on_epoch_end(0, {"loss": ops.array(2.5)}), isinstance(lines[0], float), lines[0])[1:]
    reference: (True, 2.5)
  model_and_params:
    call: "[(callbacks.CallbackList([one], model=model, epochs=3, steps=7), one.model is model, one.params)[1:] for one in [callbacks.Callback()]]"
    reference: "(True, {'epochs': 3, 'steps': 7})"
  adds_history_and_progbar:
    matrix: {history: [true, false], progbar: [true, false]}
    call: >-
      [len([one for one in callbacks.CallbackList(add_history=history, add_progbar=progbar).callbacks if isinstance(one, kind)])
      for kind in (callbacks.History, callbacks.ProgbarLogger)]
    reference: (int(history), int(progbar))
  adds_no_second_one:
    call: len(callbacks.CallbackList([callbacks.ProgbarLogger(), callbacks.History()], add_history=True, add_progbar=True).callbacks)
    expect: {values: 2}
  append:
    call: "[(some.append(Recorder('epoch_begin', lines)), some.on_epoch_begin(3), array(lines))[2] for some in [callbacks.CallbackList()]]"
    expect: {values: [epoch_begin 3], dtype: string}
  in_fit:
    inputs: {x: [[1]], y: [[8]]}
    call: model.fit(x, y, epochs=2, verbose=0, callbacks=callbacks.CallbackList([Scores([5, 6])], add_history=True, model=model))
    expect: {logs: {loss: [8, 7], score: [5, 6]}}
  # A backend may run such a callback's batch hooks in another thread.
  waits_for_an_async_safe_callback:
    inputs: {x: [[1]], y: [[8]]}
    layers:
      slow: >-
        callbacks.LambdaCallback(async_safe=True, **{f"on_{stage}_batch_end":
        lambda batch, logs, stage=stage: (pause(0.05), lines.append(stage)) for stage in ("train", "test", "predict")})
      ends: Recorder("epoch_end|test_end|predict_end", lines)
    steps:
      fit: model.fit(x, y, callbacks=[slow, ends], verbose=0)
      evaluate: model.evaluate(x, y, callbacks=[slow, ends], verbose=0)
      predict: model.predict(x, callbacks=[slow, ends], verbose=0)
      order: array(lines)
    expect: {values: [train, epoch_end 0 loss=8, test, test_end loss=7, predict, predict_end], dtype: string}
  waits_for_any_other_callback_at_once:
    inputs: {x: [[1], [1]], y: [[8], [8]]}
    layers:
      slow: >-
        callbacks.LambdaCallback(**{f"on_{stage}_batch_end":
        lambda batch, logs: (pause(0.1 * (batch == 0)), lines.append(batch)) for stage in ("train", "test", "predict")})
    steps:
      fit: model.fit(x, y, batch_size=1, callbacks=[slow], verbose=0)
      evaluate: model.evaluate(x, y, batch_size=1, callbacks=[slow], verbose=0)
      predict: model.predict(x, batch_size=1, callbacks=[slow], verbose=0)
      order: array(lines)
    expect: {values: [0, 1, 0, 1, 0, 1]}
