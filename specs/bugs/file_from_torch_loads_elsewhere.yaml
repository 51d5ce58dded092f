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
known:
  - when: {backend: torch, mode: [to_jax, to_tensorflow, to_numpy]}
    fails: raises
    match: torch_adam
    because: >-
      On torch, Adam makes an instance of a class in keras.src.backend.torch, and the file names that
      module. Loading then imports it, which fails where torch is not installed
    cause: torch-optimizer-is-saved-under-its-private-module
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [to_jax, to_numpy, to_tensorflow], of: "raises", says: "TypeError: Could not deserialize class 'Adam' because its parent module 'keras.src.backend.torch.optimizers.torch_adam' cannot be imported. Full object config: {'module': 'keras.src.backend.torch.optimizers.torch_adam', 'class_name': 'Adam', 'config': {'name': 'adam', ' ..."}
