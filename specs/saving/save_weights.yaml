title: save_weights carries every weight, trainable or not, to every backend, in one file or in shards
python: files.py
inputs: {x: {shape: [3, 4]}}
layers:
  model:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(3), layers.BatchNormalization(), layers.Dense(3, trainable=False)])
    weights:
      k1: {shape: [4, 3]}
      b1: {shape: [3]}
      gamma: {shape: [3]}
      beta: {shape: [3]}
      mean: {shape: [3]}
      variance: {shape: [3], range: [0.5, 2]}
      k2: {shape: [3, 3]}
      b2: {shape: [3]}
define: {y: ((x @ k1 + b1 - mean) / np.sqrt(variance + 0.001) * gamma + beta) @ k2 + b2}
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  one_file:
    write: keras.saving.save_weights(model, "m.weights.h5")
    steps:
      load: {call: model.load_weights("m.weights.h5"), expect: &all {state: {model: [k1, b1, gamma, beta, mean, variance, k2, b2]}}}
      predict: model.predict(x, verbose=0)
    reference: y
    also: [from_previous]
  # The weights have 48, 12, 12, 12, 12, 12, 36 and 12 bytes. So shards of 50 bytes hold one, four, two and
  # one of them, and each layer is split between two shards.
  shards:
    write: keras.saving.save_weights(model, "m.weights.json", max_shard_size=50 / 2**30)
    steps:
      shards: {call: count_files("m_*.weights.h5"), expect: {values: 4}}
      size: {call: "read_json('m.weights.json')['metadata']['total_size']", expect: {values: 156}}
      load: {call: model.load_weights("m.weights.json"), expect: *all}
      predict: model.predict(x, verbose=0)
    reference: y
    also: [from_previous]
  one_layer_in_many_shards:
    layers:
      model:
        make: keras.Sequential([keras.Input((4,)), keras.Sequential([layers.BatchNormalization()]), layers.PReLU()])
        weights: {gamma: {shape: [4]}, beta: {shape: [4]}, mean: {shape: [4]}, variance: {shape: [4]}, alpha: {shape: [4]}}
    write: model.save_weights("m.weights.json", max_shard_size=16 / 2**30)
    steps:
      shards: {call: count_files("m_*.weights.h5"), expect: {values: 5}}
      load: {call: model.load_weights("m.weights.json"), expect: {state: {model: [gamma, beta, mean, variance, alpha]}}}
  a_weight_larger_than_a_shard:
    steps: {save: 'keras.saving.save_weights(model, "m.weights.json", max_shard_size=40 / 2**30)'}
    expect: {raises: {type: ValueError, match: exceeds the maximum shard size}}
    modes: [eager]
  wrong_suffix:
    matrix: {file: [m.h5, m.keras, m.weights.json]}
    steps: {save: "keras.saving.save_weights(model, file)"}
    expect: {raises: {type: ValueError, match: must end in}}
    modes: [eager]
