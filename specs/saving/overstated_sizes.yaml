title: No loader makes room for a size that a small file only claims to hold
python: altered.py
inputs: {x: {shape: [3, 4]}}
layers:
  model:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(2, name="dense")])
    build: (None, 4)
    weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}
modes: [eager]
cases:
  a_weight:
    matrix:
      way:
        - load_model m.keras
        - load_model m.h5
        - load_weights m.weights.h5
        - load_weights m.weights.json
        - by_name m.h5
        - editor m.keras
        - editor m.weights.h5
    steps:
      save: save(model, way.split()[1])
      alter: overstate_kernel(way.split()[1])
      read: read(way.split()[0], model, way.split()[1])
    expect: {raises: {type: ValueError, match: shape bomb|too large to load}}
  a_member_of_an_archive:
    matrix:
      reader: [load_model, load_weights, editor]
      member: [config.json, metadata.json, model.weights.h5, assets/words.txt]
      gigabytes: [1, 8]
    steps:
      save: model.save("m.keras")
      alter: overstate_member("m.keras", member, gigabytes * 2**30)
      read: read(reader, model, "m.keras")
    expect: {raises: {type: ValueError, match: decompression bomb}}
  an_archive_that_was_only_compressed:
    steps:
      save: model.save("m.keras")
      alter: compress("m.keras")
      read: keras.saving.load_model("m.keras")(x)
    reference: x @ kernel + bias
