title: The model sees each batch once, with the samples in the order that was asked for
python: batch_order.py
inputs: {x: [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11]]}
layers: {model: Keeper(), kept: Kept()}
compile: optimizers.SGD(0.0), "mse"
modes: [train_eager]
cases:
  no_shuffle:
    steps:
      fit: model.fit(x, x, batch_size=6, shuffle=False, callbacks=[kept], verbose=0)
      rows: ops.array(kept.rows)
    reference: x.reshape(2, 6)
  shuffle_mixes_the_batches:
    compare: [shape, dtype]
    steps:
      fit: model.fit(x, x, batch_size=6, shuffle=True, callbacks=[kept], verbose=0)
      each_once: {call: ops.sort(ops.ravel(ops.array(kept.rows))), reference: x.ravel()}
      mixed: {call: "ops.array(kept.rows[0])", expect: {holds: result.min() < 6 <= result.max()}}
  # Keras 3 takes "batch" without documenting it. It serves files that are slow to read out of order.
  shuffle_within_each_batch:
    compare: [shape, dtype]
    steps:
      fit: model.fit(x, x, batch_size=6, shuffle="batch", callbacks=[kept], verbose=0)
      same_samples: {call: ops.sort(ops.array(kept.rows)), reference: "x.reshape(2, 6)"}
      out_of_order: {call: ops.array(kept.rows), expect: {holds: (np.diff(result) < 0).any()}}
  a_sampler_is_told_of_each_epoch:
    steps:
      fit: model.fit(batches("DataLoader", x[:6], x[:6], batch_size=6, sampler=Rotating()), epochs=3, shuffle=False, callbacks=[kept], verbose=0)
      moves: ops.diff(ops.array(kept.rows)[:, 0]) % 6
    expect: {values: [1, 1]}
  a_py_dataset_of_one_batch:
    call: model.predict(Listed(x[:6]), verbose=0)
    reference: x[:6]
  single_batches_update_the_state:
    steps:
      test: {call: "model.test_on_batch(x[:6], x[:6])", expect: {state: {model: {last: "x[:6, 0]", count: 1}}}}
      predict: {call: "model.predict_on_batch(x[6:])", expect: {state: {model: {last: "x[6:, 0]", count: 2}}}}
