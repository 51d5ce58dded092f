title: LambdaCallback calls each of its functions as the hook of that name
python: counting.py
inputs: {x: [[1]], y: [[8]]}
layers:
  model: counter()
  lines: "[]"
compile: optimizers.SGD(1.0), "mae"
modes: [train]
cases:
  training_hooks:
    layers:
      callback: >-
        callbacks.LambdaCallback(on_epoch_begin=note(lines, "a"), on_epoch_end=note(lines, "b"), on_train_begin=note(lines, "c"),
        on_train_end=note(lines, "d"), on_train_batch_begin=note(lines, "e"), on_train_batch_end=note(lines, "f"))
    call: (model.fit(x, y, callbacks=[callback], verbose=0), array(lines))[1]
    expect: {values: [c, a 0, e 0, f 0 loss=8, b 0 loss=8, d loss=8], dtype: string}
    modes: [train_eager, train]
  other_hooks:
    call: (model.evaluate(x, y, callbacks=[callbacks.LambdaCallback(on_test_end=note(lines, "end"))], verbose=0), array(lines))[1]
    expect: {values: [end loss=8], dtype: string}
  # A function gets no `self`, so it can only reach the model by its own name.
  reads_the_weights_after_an_epoch:
    call: "(model.fit(x, y, epochs=2, verbose=0, callbacks=[callbacks.LambdaCallback(on_epoch_end=lambda epoch, logs: lines.append(kernel_of(model)))]), array(lines))[1]"
    expect: {values: [1, 2]}
  reads_the_weights_after_a_batch:
    call: "(model.fit(x, y, epochs=2, verbose=0, callbacks=[callbacks.LambdaCallback(on_train_batch_end=lambda batch, logs: lines.append(kernel_of(model)))]), array(lines))[1]"
    expect: {values: [1, 2]}
