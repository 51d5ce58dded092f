title: predict_on_batch gives the model's output for one batch, as NumPy arrays
python: probes.py
inputs: {x: {shape: [5, 2]}}
layers:
  a: keras.Input((2,))
  b: keras.Input((2,))
  model:
    make: keras.Sequential([keras.Input((2,)), layers.Dense(1)])
    weights: {kernel: {shape: [2, 1]}, bias: {shape: [1]}}
compile: loss=None
modes: [train_eager, train]
cases:
  follows_the_weights:
    inputs: {other: {shape: [2, 1]}}
    steps:
      first: {call: model.predict_on_batch(x), reference: x @ kernel + bias}
      assign: model.layers[0].kernel.assign(other)
      second: {call: model.predict_on_batch(x), reference: x @ other + bias}
    expect: {dtype: float32}
  gives_numpy_arrays:
    steps:
      on_batch: {call: "is_numpy(model.predict_on_batch(x))", expect: {values: true}}
      predict: {call: "is_numpy(model.predict(x, verbose=0))", expect: {values: true}}
  several_inputs_and_outputs:
    inputs: {z: {shape: [5, 2]}}
    layers:
      model: keras.Model([a, b], [a - b, b * 2])
    call: model.predict_on_batch([x, z])
    reference: (x - z, z * 2)
  training_flag:
    layers: {model: Flagged()}
    call: model.predict_on_batch(x)
    reference: x + 2
  builds_a_model_that_was_never_compiled:
    call: Unbuilt().predict_on_batch(x)
    reference: x.sum(1, keepdims=True) / 2
