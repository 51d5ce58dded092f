title: A tf.data dataset and a DataLoader feed a model on any backend as arrays do
needs: [tensorflow, torch]
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, w: [0.5, 2, 0, 3, 1.5]}
layers:
  b: keras.Input((1,), name="b")
  a: keras.Input((1,), name="a")
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: &weights {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: optimizers.SGD(0.1), "mse", weighted_metrics=["mae"]
define:
  error: (x @ kernel + bias - y)[:, 0]
matrix: {kind: [tf.data, DataLoader]}
modes: [train]
cases:
  fit:
    also: [train_eager, train_jit]
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=2, epochs=2, sample_weight=w, validation_data=(x, y))"}
    call: model.fit(batches(kind, x, y, w, batch_size=2), validation_data=batches(kind, x, y, batch_size=3), epochs=2, shuffle=False, verbose=0)
    expect:
      logs: {loss: run.loss, mae: run.weighted_mae, val_loss: run.val_loss}
      state: {model: {kernel: run.kernel, bias: run.bias}}
  goes_on_where_it_stopped:
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, batch_size=1, epochs=2, steps_per_epoch=2)"}
    call: model.fit(batches(kind, x, y, batch_size=1), epochs=2, steps_per_epoch=2, shuffle=False, verbose=0)
    expect: {logs: {loss: run.loss}}
  evaluate_and_predict:
    steps:
      evaluate:
        call: model.evaluate(batches(kind, x, y, w, batch_size=2), return_dict=True, verbose=0)
        expect: {logs: {loss: np.mean(w * error ** 2), mae: w @ np.abs(error) / w.sum()}}
      predict: {call: "model.predict(batches(kind, x, batch_size=2), verbose=0)", reference: x @ kernel + bias}
  named_inputs:
    layers:
      model: {make: "keras.Model(dict(b=b, a=a), layers.Dense(1)(layers.Concatenate()([b, a])))", weights: *weights}
    call: model.evaluate(batches(kind, dict(a=x[:, 1:], b=x[:, :1]), y, batch_size=2), return_dict=True, verbose=0)
    expect: {logs: {loss: np.mean(error ** 2)}}
  class_weights:
    # Keras refuses them beside a DataLoader, and says so.
    matrix: {kind: [tf.data]}
    inputs: {y: [[0], [1], [1], [0], [1]]}
    call: model.fit(batches(kind, x, y, batch_size=5), class_weight={0:3, 1:0.5}, shuffle=False, verbose=0)
    expect: {logs: {loss: "[np.mean(np.where(y[:, 0], 0.5, 3) * error ** 2)]"}}
