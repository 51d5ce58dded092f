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
known:
  - when: {backend: tensorflow, file: folder}
    fails: raises
    match: Table not initialized
    because: Outside an archive, DiskIOStore writes below a temporary folder that it then deletes. Only an absolute path escapes that, so a folder with a relative one gets no vocabulary.
    cause: unzipped-save-loses-assets
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default[file=folder]", targets: [tensorflow], modes: [eager], of: "step adapt_save_and_load, raises", says: "FailedPreconditionError: {{function_node __wrapped__LookupTableFindV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Table not initialized. [Op:LookupTableFindV2] name:"}
