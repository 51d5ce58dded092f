title: Training reads class numbers that went through JSON, and warns of missing data only when steps were promised
python: notices.py
inputs:
  x: {shape: [4, 2]}
  y: [[0], [1], [1], [0]]
layers: {model: {make: "keras.Sequential([keras.Input((2,)), layers.Dense(1)])", weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}}}
compile: optimizers.SGD(0.1), "mse"
modes: [train_eager]
cases:
  class_weight_keys:
    matrix:
      keys:
        - ("0", "1")
        - (0.0, 1.0)
    call: model.fit(x, y, class_weight=dict(zip(keys, [0.5, 3])), verbose=0)
    expect: {logs: {loss: "[np.mean(np.where(y, 3, 0.5) * (x @ kernel + bias - y) ** 2)]"}}
  fit_on_a_generator:
    matrix: {steps: [null, 3]}
    call: 'warns("ran out of data", lambda: model.fit(batches("generator", x, y, batch_size=2), steps_per_epoch=steps, verbose=0))'
    reference: steps is not None
  evaluate_on_a_generator:
    matrix: {steps: [null, 3]}
    call: 'warns("ran out of data", lambda: model.evaluate(batches("generator", x, y, batch_size=2), steps=steps, verbose=0))'
    reference: steps is not None
  evaluate_on_fixed_batches_of_unknown_number:
    call: 'model.evaluate(batches("tf.data", x, y, batch_size=2, drop_remainder=True).filter(lambda x, y: True), verbose=0)'
    reference: np.mean((x @ kernel + bias - y) ** 2)
    modes: [train, train_jit]
