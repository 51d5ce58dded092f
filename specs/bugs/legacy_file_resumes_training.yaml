title: A model that was saved as .h5 with its optimizer can be trained again
inputs: {x: {shape: [4, 2]}, y: {shape: [4, 1]}}
layers:
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
# Lamb has no class of its own on torch. At this rate the weights stay as they are.
compile: optimizers.Lamb(0.0), "mean_squared_error"
modes: [train]
steps:
  train: model.train_on_batch(x, y)
  save: model.save("m.h5")
  resume: keras.saving.load_model("m.h5").fit(x, y, verbose=0)
expect: {logs: {loss: "[np.mean((x @ kernel + bias - y) ** 2)]"}}
