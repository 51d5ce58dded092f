title: A model keeps its train, test and predict functions until compile or force=True replaces them
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse"
modes: [train_eager]
# Keras 3 does not document make_*_function. Users call them to make a changed model take effect.
cases:
  train:
    matrix: &force {force: [true, false]}
    steps:
      use: model.train_on_batch(x, y)
      replaced: (model.train_function is not (model.make_train_function(force=force), model.train_function)[1])
    reference: force
  test:
    matrix: *force
    steps:
      use: model.test_on_batch(x, y)
      replaced: (model.test_function is not (model.make_test_function(force=force), model.test_function)[1])
    reference: force
  predict:
    matrix: *force
    steps:
      use: model.predict_on_batch(x)
      replaced: (model.predict_function is not (model.make_predict_function(force=force), model.predict_function)[1])
    reference: force
  compile_replaces_them:
    steps:
      first_evaluate: model.evaluate(x, y, batch_size=2, verbose=0)
      first_predict: model.predict(x, batch_size=2, verbose=0)
      compile: model.compile(loss="mae", steps_per_execution=2)
      loss: {call: model.loss == "mae", expect: {values: true}}
      evaluate:
        call: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
        expect: {logs: {loss: np.abs(x @ kernel + bias - y).mean()}}
      predict: {call: "model.predict(x, batch_size=2, verbose=0)", reference: x @ kernel + bias}
  compile_clears_a_request_to_stop:
    steps:
      request: setattr(model, "stop_training", True)
      compile: model.compile(loss="mae")
      flag: model.stop_training
    expect: {values: false}
