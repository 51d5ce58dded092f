title: A vocabulary that was learnt from data is saved with the model
# Only TensorFlow's toolchain can make these layers, so one process writes and reads.
inputs:
  seen: {values: [7, 7, 7, 3, 3, 9], dtype: int32}
  x: {values: [9, 7, 5, 3], dtype: int32}
matrix: {file: [m.keras, folder]}
layers:
  model: keras.Sequential([keras.Input((), dtype="int32"), layers.IntegerLookup()])
modes: [eager]
steps:
  adapt_save_and_load: >-
    (model.layers[0].adapt(seen), model.save(file, zipped=file != "folder"), keras.saving.load_model(file)(x))[-1]
expect: {values: [3, 1, 0, 2]}
except: [needs_tensorflow]
