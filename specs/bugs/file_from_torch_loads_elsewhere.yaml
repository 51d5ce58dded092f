title: A compiled model loads with its optimizer on every backend, whichever one saved it
issue: https://github.com/keras-team/keras/issues/19615
inputs: {x: {shape: [2, 4, 3]}, y: {shape: [2, 1]}}
layers:
  model: keras.Sequential([keras.Input((4, 3)), layers.Bidirectional(layers.LSTM(2)), layers.Dense(1)])
compile: '"adam", "mse"'
write:
  - model.train_on_batch(x, y)
  - model.save("m.keras")
call: ops.convert_to_numpy(keras.saving.load_model("m.keras").optimizer.iterations)
reference: "1"
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
