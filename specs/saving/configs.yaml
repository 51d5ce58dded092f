title: A config that went through JSON makes the same architecture on every backend, and the weights then fit it
python: files.py
inputs: {x: {shape: [2, 3]}}
layers:
  a: keras.Input((3,))
  shared:
    make: layers.Dense(3, "tanh", kernel_regularizer=regularizers.L2(0.25), bias_constraint=constraints.MaxNorm(7))
    weights: {kernel: {shape: [3, 3]}, bias: {shape: [3]}}
  model: keras.Model(a, layers.LeakyReLU(0.125)(shared(shared(a))) + a)
steps:
  load: made.load_weights("m.weights.h5")
  call: {call: made(x), reference: "np.maximum(h, 0.125 * h) + x"}
  penalty: {call: "made.losses[0]", reference: 0.25 * (kernel ** 2).sum()}
  constraint: {call: "made.layers[1].bias_constraint.max_value", expect: {values: 7}}
define: {h: np.tanh(np.tanh(x @ kernel + bias) @ kernel + bias)}
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  get_config:
    write: ['write_json("m.json", model.get_config())', model.save_weights("m.weights.h5")]
    layers: {made: keras.Model.from_config(read_json("m.json"))}
  to_json:
    write: ['write_text("m.json", model.to_json())', model.save_weights("m.weights.h5")]
    layers: {made: keras.models.model_from_json(read_text("m.json"))}
  serialize_keras_object:
    write: ['write_json("m.json", keras.saving.serialize_keras_object(model))', model.save_weights("m.weights.h5")]
    layers: {made: keras.saving.deserialize_keras_object(read_json("m.json"))}
