title: class_weight gives each training sample the weight of its class
inputs: {x: {shape: [5, 2]}, y: [[0], [1], [2], [1], [0]]}
params: {classes: {0: 0.5, 1: 2, 2: 3}, w: [0.5, 2, 3, 2, 0.5]}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", metrics=["mae"], weighted_metrics=["mae"]
define:
  run: ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, sample_weight=w, validation_data=(x, y))
modes: [train_eager, train]
cases:
  class_numbers:
    call: model.fit(x, y, class_weight=classes, batch_size=2, shuffle=False, verbose=0)
    expect: &trained
      logs: {loss: run.loss, mae: run.mae, weighted_mae: run.weighted_mae}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  one_hot:
    matrix: {kind: [arrays, tf.data]}
    inputs: {y: [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0]]}
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(3)])
        weights: {kernel: {shape: [2, 3]}, bias: {shape: [3]}}
    call: |-
      model.fit(*((x, y, 2) if kind == "arrays" else [batches(kind, x, y, batch_size=2)]), class_weight=classes, shuffle=False, verbose=0)
    expect: *trained
  datasets:
    matrix: {kind: [PyDataset, tf.data]}
    call: model.fit(batches(kind, x, y, batch_size=2), class_weight=classes, shuffle=False, verbose=0)
    expect: *trained
  validation_is_not_weighted:
    call: model.fit(x, y, class_weight=classes, validation_data=(x, y), batch_size=2, shuffle=False, verbose=0)
    expect: {logs: {loss: run.loss, val_loss: run.val_loss, val_weighted_mae: run.val_mae}}
  not_with_sample_weight:
    call: model.fit(x, y, class_weight=classes, sample_weight=y[:, 0], verbose=0)
    expect: {raises: {type: ValueError, match: class_weight}}
  not_with_a_dataset_that_has_weights:
    matrix: {kind: [PyDataset, tf.data]}
    call: model.fit(batches(kind, x, y, y[:, 0], batch_size=2), class_weight=classes, shuffle=False, verbose=0)
    expect: {raises: {type: ValueError, match: class_weight}}
  refused_where_it_would_be_ignored:
    matrix: {kind: [generator, DataLoader]}
    call: model.fit(batches(kind, x, y, batch_size=2), class_weight=classes, shuffle=False, verbose=0)
    expect: {raises: {type: ValueError, match: class_weight}}
