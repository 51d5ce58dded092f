title: ProgbarLogger prints the epoch, the number of batches done and the results so far
python: counting.py
inputs:
  x: [[1], [1]]
  y: [[8], [8]]
layers:
  model: counter()
compile: optimizers.SGD(1.0), "mae"
expect: {dtype: string}
modes: [train]
cases:
  a_line_for_each_epoch:
    call: "printed(lambda: model.fit(x, y, batch_size=1, epochs=2, validation_data=(x, 2 * y), callbacks=[callbacks.ProgbarLogger()], verbose=2))"
    expect: {values: [Epoch 1/2, "2/2 - loss: 7.5000 - val_loss: 14.0000", Epoch 2/2, "2/2 - loss: 5.5000 - val_loss: 12.0000"]}
    modes: [train_eager, train]
  a_bar_for_each_batch:  # The pause is longer than the bar's shortest time between two updates.
    matrix: {verbose: [1, auto]}
    call: "printed(lambda: model.fit(x, y, batch_size=1, validation_data=(x, 2 * y), callbacks=[at('on_train_batch_end', lambda self: pause(0.06))], verbose=verbose))"
    expect: {values: ["1/2 - loss: 8.0000", "2/2 - loss: 7.5000", "2/2 - loss: 7.5000 - val_loss: 14.0000"]}
  evaluate:
    call: "printed(lambda: model.evaluate(x, y * [[1], [2]], batch_size=1, callbacks=[at('on_test_batch_end', lambda self: pause(0.06))], verbose=1))"
    expect: {values: ["1/2 - loss: 8.0000", "2/2 - loss: 12.0000", "2/2 - loss: 12.0000"]}
  predict:
    call: "printed(lambda: model.predict(x, batch_size=1, callbacks=[at('on_predict_batch_end', lambda self: pause(0.06))], verbose=1))"
    expect: {values: [1/2, 2/2, 2/2]}
  unknown_number_of_batches:
    call: "printed(lambda: model.evaluate(batches('generator', x, y, batch_size=1), callbacks=[at('on_test_batch_end', lambda self: None)], verbose=2))"
    expect: {values: ["2/2 - loss: 8.0000"]}
  silent:
    call: "''.join(printed(lambda: model.fit(x, y, epochs=2, callbacks=[callbacks.ProgbarLogger()], verbose=0)))"
    expect: {values: ""}
