title: An optional input may be None in every training method
inputs:
  x: {shape: [4, 2]}
  y: {shape: [4, 2]}
python: optional_inputs.py
layers: {model: "with_an_optional_input()"}
compile: '"sgd", "mse"'
modes: [train]
cases:
  fit:
    call: 'model.fit({"first": x, "second": None}, y, verbose=0)'
    expect: {logs: {loss: "[np.mean((x - y) ** 2)]"}}
  evaluate:
    call: 'model.evaluate({"first": x, "second": None}, y, verbose=0)'
    reference: np.mean((x - y) ** 2)
  test_on_batch:
    call: 'model.test_on_batch({"first": x, "second": None}, y)'
    reference: np.mean((x - y) ** 2)
  train_on_batch:
    call: 'model.train_on_batch({"first": x, "second": None}, y)'
    reference: np.mean((x - y) ** 2)
  predict:
    call: 'model.predict({"first": x, "second": None}, verbose=0)'
    reference: x
  predict_on_batch:
    call: 'model.predict_on_batch({"first": x, "second": None})'
    reference: x
  generator:
    call: 'model.evaluate((({"first": x, "second": None}, y) for step in range(2)), verbose=0)'
    reference: np.mean((x - y) ** 2)
