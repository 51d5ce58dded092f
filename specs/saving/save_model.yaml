title: save_model writes one archive, or a folder, with the model as it is at that moment
python: files.py
inputs: {x: {shape: [3, 4]}}
layers:
  model:
    make: keras.Sequential([keras.Input((4,)), layers.Dense(2)])
    weights: {kernel: {shape: [4, 2]}, bias: {shape: [2]}}
modes: [to_next]
cases:
  archive:
    write: keras.saving.save_model(model, path("m.keras"))
    steps:
      one_file: {call: count_files("*"), expect: {values: 1}}
      load: keras.saving.load_model("m.keras")(x)
    reference: x @ kernel + bias
  folder:
    write: keras.saving.save_model(model, "folder", zipped=False)
    steps:
      config: {call: "read_json('folder/config.json')['class_name'] == 'Sequential'", expect: {values: true}}
      version: {call: "read_json('folder/metadata.json')['keras_version'] == keras.version()", expect: {values: true}}
      load: keras.saving.load_model("folder")(x)
    reference: x @ kernel + bias
  overwrites:
    matrix: {file: [m.keras, m.hdf5]}
    write:
      - keras.saving.save_model(model, file)
      - model.weights[1].assign_add(x[0, :2])
      - keras.saving.save_model(model, file)
      - model.weights[1].assign_add(x[1, :2])
    call: keras.saving.load_model(file)(x)
    reference: x @ kernel + bias + x[0, :2]
  leaves_the_model_alone:
    steps:
      save: keras.saving.save_model(model, "m.keras")
      call: model(x)
    reference: x @ kernel + bias
    modes: [eager]
  wrong_suffix:
    steps: {save: 'keras.saving.save_model(model, "m.zip")'}
    expect: {raises: {type: ValueError, match: Invalid filepath extension}}
    modes: [eager]
  folder_named_like_an_archive:
    steps: {save: 'keras.saving.save_model(model, "m.keras", zipped=False)'}
    expect: {raises: {type: ValueError, match: should not end in}}
    modes: [eager]
  unknown_argument:
    steps: {save: 'keras.saving.save_model(model, "m.keras", signatures={})'}
    expect: {raises: {type: ValueError, match: not supported}}
    modes: [eager]
