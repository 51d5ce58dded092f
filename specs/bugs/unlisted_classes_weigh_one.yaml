title: A class that class_weight does not list weighs 1, whatever holds the data
issue: https://github.com/keras-team/keras/issues/23071
inputs: {x: [[1], [1], [1], [1], [1]], y: [1, 2, 4, 1, 0]}
layers:
  model: {make: "keras.Sequential([keras.Input((1,)), layers.Dense(1, use_bias=False)])", weights: [[[-1]]]}
compile: optimizers.SGD(0.0), "mse"
modes: [train_eager, train]
expect:
  logs: {loss: "np.mean(np.where(y == 1, 3, 1) * (y + 1) ** 2, keepdims=True)"}
cases:
  arrays:
    call: "model.fit(x, y, class_weight={1: 3.0}, verbose=0)"
  datasets:
    matrix: {kind: [PyDataset, tf.data]}
    call: "model.fit(batches(kind, x, y, batch_size=5), class_weight={1: 3.0}, shuffle=False, verbose=0)"
