title: Sparse, ragged and text inputs are cut into batches as dense arrays are
python: unusual_data.py
inputs: {x: [[0.5, 0], [0, 0], [-1, 2], [0.25, 0.75], [1.5, 0]], y: {shape: [5, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse"
modes: [train_eager]
cases:
  scipy_sparse:
    call: model.predict(scipy_sparse(x), batch_size=2, verbose=0)
    reference: x @ kernel + bias
  tf_sparse_with_validation_split:
    define: {run: "ref.training.fit(x[:3], y[:3], kernel, bias, 0.1, batch_size=2, validation_data=(x[3:], y[3:]))"}
    call: model.fit(tf_sparse(batches("tf.data", x, batch_size=5)), y, batch_size=2, validation_split=0.4, shuffle=False, verbose=0)
    expect: {logs: {loss: run.loss, val_loss: run.val_loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  tf_ragged:
    layers: {model: "Applies(lambda rows: rows.row_lengths())"}
    steps:
      whole: {call: 'model.predict(tf_ragged(batches("tf.data", x, batch_size=5)), batch_size=2, verbose=0)', expect: &lengths {values: [1, 0, 2, 2, 1]}}
      generator: {call: 'model.predict(((rows[:3],) if first else (rows[3:],) for rows in [tf_ragged(batches("tf.data", x, batch_size=5))] for first in (True, False)), verbose=0)', expect: *lengths}
  # Each batch keeps as many columns as it has samples.
  outputs_of_several_lengths_are_ragged:
    layers: {model: "Applies(lambda rows: rows[:, :ops.shape(rows)[0]])"}
    call: model.predict(batches("tf.data", x, batch_size=2), verbose=0).to_tensor(9.0)
    expect: {values: [[0.5, 0], [0, 0], [-1, 2], [0.25, 0.75], [1.5, 9]]}
  python_strings:
    layers: {model: "Applies(lambda words: words == 'b')"}
    inputs: {words: {values: [a, b, c], dtype: string}}
    call: model.predict(python_strings(batches("tf.data", words, batch_size=3)), batch_size=2, verbose=0)
    expect: {values: [false, true, false]}
  # On torch, such a tensor requires a gradient.
  the_output_of_a_model:
    call: model.predict(ops.tile(model(x), (1, 2)), batch_size=2, verbose=0)
    reference: np.tile(x @ kernel + bias, (1, 2)) @ kernel + bias
