title: shuffle gives each epoch every sample once, in a new order
python: probes.py
inputs: {y: [[0], [1], [2], [3], [4], [5], [6], [7]]}
# On an input of zero and at this rate, each step sets the bias to its sample's target.
layers:
  model: {make: "keras.Sequential([keras.Input((1,)), layers.Dense(1)])", weights: [[[0]], [0]]}
  seen: Biases()
compile: optimizers.SGD(0.5), "mse"
compare: [shape, dtype]
modes: [train_eager, train]
cases:
  on_by_default:
    steps:
      fit: model.fit(y * 0, y, batch_size=1, epochs=2, callbacks=[seen], verbose=0)
      each_once: &each_once {call: ops.sort(ops.array(seen.rows)), expect: {values: "np.tile(np.arange(8), (2, 1))"}}
      out_of_order: &out_of_order {call: ops.array(seen.rows), expect: {holds: (np.diff(result) < 0).any(-1)}}
      anew: &anew {call: ops.array(seen.rows), expect: {holds: "(result[0] != result[1]).any()"}}
  # The documentation says that a PyDataset ignores shuffle. Users rely on its batches coming in a new order.
  the_batches_of_a_py_dataset:
    matrix: {workers: [1, 2]}
    steps:
      # PyDataset.yaml covers a fit that has to build.
      build: model.train_on_batch(y * 0, y * 0)
      fit: model.fit(batches("PyDataset", y * 0, y, batch_size=1, workers=workers), epochs=2, callbacks=[seen], verbose=0)
      each_once: *each_once
      out_of_order: *out_of_order
      anew: *anew
  ignored_for_other_datasets:
    matrix: {kind: [generator, tf.data, DataLoader]}
    steps:
      fit: model.fit(batches(kind, y * 0, y, batch_size=1), shuffle=True, callbacks=[seen], verbose=0)
      in_order: {call: ops.array(seen.rows), expect: {values: y.T}}
  samples_keep_their_targets_and_weights:
    inputs: {x: {shape: [8, 1]}, w: {shape: [8], range: [0, 3]}}
    layers: {model: {make: "keras.Sequential([keras.Input((1,)), layers.Dense(1)])", weights: [[[3]], [0]]}}
    compile: optimizers.SGD(0.0), "mse"
    call: model.fit(x, y, sample_weight=w, batch_size=3, epochs=2, shuffle=True, verbose=0)
    expect: {logs: {loss: "np.full(2, np.mean(w * (3 * x - y)[:, 0] ** 2))"}}
