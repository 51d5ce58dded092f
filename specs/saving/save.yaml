title: Model.save writes a file from which every backend gets the same model
inputs: {x: {shape: [3, 4]}}
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  a_layer:
    layers:
      dense: {make: layers.Dense(2), weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}}
    call: dense(x)
    reference: x @ kernel + bias
    also: [reload, from_previous]
  whole_model:
    matrix: {file: [m.keras, folder, m.h5]}
    layers:
      model:
        make: >-
          keras.Sequential([keras.Input((4,)), layers.Dense(3, "tanh", trainable=False, name="frozen"),
          layers.BatchNormalization(epsilon=0.25, name="norm"), layers.Dropout(0.5, name="drop"),
          layers.Dense(2, use_bias=False, name="head")], name="mine")
        weights:
          kernel: {shape: [4, 3]}
          bias: {shape: [3]}
          gamma: {shape: [3]}
          beta: {shape: [3]}
          mean: {shape: [3]}
          variance: {shape: [3], range: [0.5, 2]}
          head: {shape: [3, 2]}
      loaded: keras.saving.load_model(file)
    write: model.save(file, zipped=file != "folder")
    steps:
      predict:
        call: loaded.predict(x, verbose=0)
        reference: ((np.tanh(x @ kernel + bias) - mean) / np.sqrt(variance + 0.25) * gamma + beta) @ head
        expect: {dtype: float32, state: {loaded: [kernel, bias, gamma, beta, mean, variance, head]}}
      names:
        call: '[loaded.name, *(layer.name for layer in loaded.layers)] == ["mine", "frozen", "norm", "drop", "head"]'
        expect: {values: true}
      trainable:
        call: ops.array([weight.trainable for weight in loaded.weights])
        expect: {values: [false, false, true, true, false, false, true]}
      not_compiled: {call: loaded.compiled, expect: {values: false}}
    also: [from_previous]
  statistics_that_the_writer_gathered:
    layers:
      model: keras.Sequential([keras.Input((4,)), layers.Normalization(), layers.BatchNormalization(momentum=0.25)])
      loaded: keras.saving.load_model("m.keras")
    write:
      - model.layers[0].adapt(x)
      - model(2 * x, training=True)
      - model.save("m.keras")
    define: {seen: (2 * x - x.mean(0)) / x.std(0)}
    call: loaded(x)
    reference: ((x - x.mean(0)) / x.std(0) - 0.75 * seen.mean(0)) / np.sqrt(0.25 + 0.75 * seen.var(0) + 0.001)
  wrong_suffix:
    layers: {model: "keras.Sequential([keras.Input((4,)), layers.Dense(2)])"}
    steps: {save: model.save("m.model")}
    expect: {raises: {type: ValueError, match: Invalid filepath extension}}
    modes: [eager]
