title: A stateful recurrent layer carries its state from batch to batch in evaluate and predict
inputs: {x: [[[1]], [[2]], [[4]]]}
layers:
  # Its output is half its last output, plus the input.
  rnn: layers.SimpleRNN(1, activation=None, use_bias=False, stateful=True)
  model: {make: "keras.Sequential([keras.Input((1, 1), batch_size=1), rnn])", weights: [[[1]], [[0.5]]]}
compile: optimizers.SGD(0.0), "mae"
modes: [train_eager, train]
cases:
  predict:
    steps:
      first: {call: "model.predict(x[:2], batch_size=1, verbose=0)", expect: {values: [[1], [2.5]]}}
      on_batch: {call: "model.predict_on_batch(x[2:])", expect: {values: [[5.25]]}}
      again: {call: "model.predict_on_batch(x[2:])", expect: {values: [[6.625]]}}
  evaluate:
    steps:
      first:
        call: model.evaluate(x[:2], 0 * x[:2, 0], batch_size=1, return_dict=True, verbose=0)
        expect: {logs: {loss: (1 + 2.5) / 2}}
      reset: model.reset_metrics()
      on_batch: {call: "model.test_on_batch(x[2:], 0 * x[2:, 0], return_dict=True)", expect: {logs: {loss: 5.25}}}
      state: {call: "ops.convert_to_tensor(rnn.states[0])", expect: {values: [[5.25]]}}
