title: Freezing a layer after compile has no effect on fit, as compile's documentation says
issue: https://github.com/keras-team/keras/pull/22939
inputs: {x: [[1]], y: [[0]]}
layers:
  first: layers.Dense(1, use_bias=False)
  model:
    make: keras.Sequential([keras.Input((1,)), first, layers.Dense(1, use_bias=False)])
    weights: {a: [[1]], b: [[2]]}
compile: optimizers.SGD(0.1), "mse"
steps:
  freeze: setattr(first, "trainable", False)
  fit: model.fit(x, y, verbose=0)
modes: [train_eager, train]
# The loss is (a b)^2 at a = 1 and b = 2, with gradients 8 and 4.
expect: {state: {model: {a: [[0.2]], b: [[1.6]]}}}
