title: What a layer updates in its call is kept from each training step to the next
inputs: {x: {shape: [6, 2]}, y: {shape: [6, 2]}}
layers:
  norm: layers.BatchNormalization(momentum=0.75, epsilon=0.5, center=False)
  model:
    make: keras.Sequential([keras.Input((2,)), norm])
    weights: {gamma: [1.5, 0.5], mean: [0.3, -0.2], variance: [2, 0.5]}
compile: optimizers.SGD(0.1), "mse"
define:
  halves: x.reshape(2, 3, 2)
  run: |-
    ref.training.descend(lambda i, g: np.mean((g * (x[i] - x[i].mean(0)) / np.sqrt(x[i].var(0) + 0.5) - y[i]) ** 2), [gamma], [[0, 1, 2], [3, 4, 5]], 0.1)
  new_mean: 0.75 ** 2 * mean + np.array([0.75 * 0.25, 0.25]) @ halves.mean(1)
  new_variance: 0.75 ** 2 * variance + np.array([0.75 * 0.25, 0.25]) @ halves.var(1)
  inferred: gamma * (x - mean) / np.sqrt(variance + 0.5)
modes: [train_eager, train]
cases:
  batch_norm_in_fit:
    also: [train_jit]
    call: model.fit(x, y, batch_size=3, shuffle=False, verbose=0)
    expect:
      logs: {loss: run.losses.mean(keepdims=True)}
      state: &moved {model: {gamma: "run.weights[0]", mean: new_mean, variance: new_variance}}
  batch_norm_in_train_on_batch:
    steps:
      first: model.train_on_batch(x[:3], y[:3])
      second: model.train_on_batch(x[3:], y[3:])
    expect: {state: *moved}
  validation_reads_the_moving_statistics:
    call: model.fit(x, y, batch_size=3, validation_data=(x, y), shuffle=False, verbose=0)
    expect:
      logs: {val_loss: "np.mean((run.weights[0] * (x - new_mean) / np.sqrt(new_variance + 0.5) - y).ravel() ** 2, keepdims=True)"}
      state: *moved
  inference_leaves_them_alone:
    steps:
      evaluate:
        call: model.evaluate(x, y, return_dict=True, verbose=0)
        expect: {logs: {loss: np.mean((inferred - y) ** 2)}}
      predict: {call: "model.predict(x, verbose=0)", reference: inferred}
    expect: {state: &unmoved {model: {gamma: gamma, mean: mean, variance: variance}}}
  frozen_batch_norm_infers:
    layers:
      norm: layers.BatchNormalization(epsilon=0.5, center=False, trainable=False)
      model:
        make: keras.Sequential([keras.Input((2,)), norm, layers.Dense(2, use_bias=False)])
        weights: {gamma: [1.5, 0.5], mean: [0.3, -0.2], variance: [2, 0.5], kernel: [[1, 0], [0, 1]]}
    call: model.train_on_batch(x, y, return_dict=True)
    expect: {logs: {loss: np.mean((inferred - y) ** 2)}, state: *unmoved}
