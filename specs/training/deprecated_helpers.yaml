title: On TensorFlow, the helpers of a Keras 2 train_step still weigh their samples
inputs: {y: {shape: [5, 1]}, guess: {shape: [5, 1]}, w: [0.5, 2, 0, 3, 1.5]}
layers:
  model: keras.Sequential([layers.Identity()])
  tensors: list(batches("tf.data", y, guess, w, batch_size=5))[0]
compile: loss="mse", weighted_metrics=["mae"]
define: {error: "(guess - y)[:, 0]"}
modes: [train_eager]
cases:
  compiled_loss:
    call: model.compiled_loss(*tensors)
    reference: np.mean(w * error ** 2)
  compiled_metrics:
    steps:
      update: model.compiled_metrics.update_state(*tensors)
      result: model.get_metrics_result()
    expect: {logs: {mae: w @ np.abs(error) / w.sum()}}
