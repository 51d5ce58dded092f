title: A stateful recurrent layer carries all its states from batch to batch, also in training
inputs: {x: [[[1]], [[2]], [[4]]]}
compile: optimizers.SGD(0.0), "mae"
modes: [train]
cases:
  fit:
    layers:
      # Its output is half its last output, plus the input.
      rnn: layers.SimpleRNN(1, activation=None, use_bias=False, stateful=True)
      model: {make: "keras.Sequential([keras.Input((1, 1), batch_size=1), rnn])", weights: [[[1]], [[0.5]]]}
    steps:
      fit:
        call: model.fit(x[:2], 0 * x[:2, 0], batch_size=1, shuffle=False, verbose=0)
        expect: {logs: {loss: [1.75]}}
      on_batch: {call: "model.train_on_batch(x[2:], 0 * x[2:, 0], return_dict=True)", expect: {logs: {loss: 5.25}}}
  two_states:
    layers:
      model:
        make: keras.Sequential([keras.Input((1, 1), batch_size=1), layers.LSTM(2, stateful=True)])
        weights: {w: {shape: [1, 8]}, u: {shape: [2, 8]}, b: {shape: [8]}}
    call: model.predict(x, batch_size=1, verbose=0)
    reference: ref.recurrent.run("lstm", x.reshape(1, 3, 1), [w, u, b], return_sequences=True)[0]
