title: load_model gives back a saved model from a path or a file object, and refuses what is not one
python: files.py
inputs: {x: {shape: [3, 4]}}
layers:
  model:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(2)])
    weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}
write: model.save("m.keras")
reference: x @ kernel + bias
modes: [to_next]
cases:
  from_a_path:
    call: keras.saving.load_model(path("m.keras"))(x)
  from_memory:
    call: keras.saving.load_model(in_memory("m.keras"))(x)
  two_copies_share_nothing:
    layers: {first: keras.saving.load_model("m.keras"), second: keras.saving.load_model("m.keras")}
    steps:
      change_one: first.weights[1].assign_add(x[0, :2])
      changed: {call: first(x), reference: "x @ kernel + bias + x[0, :2]"}
      other: second(x)
  without_compiling:
    matrix: {file: [m.keras, m.h5]}
    compile: optimizers.Adam(), "mse"
    layers: {loaded: "keras.saving.load_model(file, compile=False)"}
    write: model.save(file)
    steps:
      compiled: {call: loaded.compiled, expect: {values: false}}
      call: loaded(x)
    modes: [to_jax, to_tensorflow, to_torch, to_numpy]
  missing:
    call: keras.saving.load_model("other.keras")
    expect: {raises: {type: ValueError, match: File not found}}
  cut_short:
    write: [model.save("m.keras"), cut_in_half("m.keras")]
    call: keras.saving.load_model("m.keras")
    expect: {raises: {type: ValueError, match: zip file}}
  wrong_suffix:
    write: write_text("m.txt", "no model")
    call: keras.saving.load_model("m.txt")
    expect: {raises: {type: ValueError, match: File format not supported}}
  weights_alone:
    write: model.save_weights("m.weights.h5")
    call: keras.saving.load_model("m.weights.h5")
    expect: {raises: {type: ValueError, match: No model config}}
