title: History records each epoch's number and logs, and fit returns it
python: counting.py
inputs:
  x: [[1], [1]]
  y: [[8], [8]]
layers:
  model: counter()
compile: optimizers.SGD(1.0), "mae", metrics=["mse"]
modes: [train]
cases:
  given_to_fit:
    layers: {history: callbacks.History()}
    steps:
      fit:
        call: model.fit(x, y, batch_size=1, initial_epoch=3, epochs=5, validation_data=(x, 2 * y), callbacks=[history], verbose=0)
        expect: {logs: {loss: [7.5, 5.5], mse: [56.5, 30.5], val_loss: [14, 12], val_mse: [196, 144]}}
      is_the_models: {call: model.history is history, expect: {values: true}}
      epochs: {call: array(history.epoch), expect: {values: [3, 4]}}
      params: {call: history.params, reference: "{'epochs': 5, 'steps': 2, 'verbose': 0}"}
    modes: [train_eager, train]
  each_fit_has_its_own:
    steps:
      first: {call: "model.fit(x, y, epochs=2, verbose=0)", expect: {logs: {loss: [8, 7], val_loss: null}}}
      second: {call: "model.fit(x, y, verbose=0)", expect: {logs: {loss: [6]}}}
      evaluate_keeps_it: {call: "(model.evaluate(x, y, verbose=0), model.history)[1]", expect: {logs: {loss: [6]}}}
  has_what_callbacks_add:
    call: model.fit(x, y, epochs=2, callbacks=[Scores([3, 5])], verbose=0)
    expect: {logs: {score: [3, 5]}}
