title: Each way in which a move can go wrong, and one in which it does not
python: wrong.py
inputs: {x: {shape: [3, 4]}}
layers:
  model:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(2)])
    weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}
reference: x @ kernel + bias
modes: [to_jax]
cases:
  good:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    layers: {dense: {make: layers.Dense(2), weights: {w: {shape: [4, 2]}, b: {shape: [2]}}}}
    call: dense(x)
    reference: x @ w + b
    masking: passes
    expect: {state: {dense: {w: w}}}
  good_files:
    write: model.save_weights("m.weights.h5")
    steps:
      load: model.load_weights("m.weights.h5")
      predict: model.predict(x, verbose=0)
    expect: {state: {model: {kernel: kernel}}}
  never_loaded:
    write: model.save_weights("m.weights.h5")
    call: model.predict(x, verbose=0)
  differs_on_the_reader:
    layers: {scale: ByBackend()}
    call: scale(x)
    reference: x
  forgets_its_config:
    layers: {scale: Forgetful(2)}
    call: scale(x)
    reference: 2 * x
  writer_raises:
    write: [model.save("m.keras"), model.save("m.unknown")]
    call: keras.saving.load_model("missing.keras")
    expect: {raises: ValueError}
  no_file:
    write: model.predict(x, verbose=0)
    call: model.predict(x, verbose=0)
