title: A FeatureSpace encodes each feature as it is told, and joins them in the order of their names
python: folders.py
needs: tensorflow
params: {data: {age: [1.0, 3.0, 8.0, 4.0], kind: [b, a, b, b], size: [7, 7, 7, 2]}}
layers:
  space: >-
    keras.utils.FeatureSpace(dict(
    size=keras.utils.FeatureSpace.integer_categorical(),
    age=keras.utils.FeatureSpace.float_normalized(),
    kind=keras.utils.FeatureSpace.string_categorical(num_oov_indices=0)), output_mode=mode)
matrix: {mode: [concat, dict]}
define:
  age: np.array(data["age"])[:, None]
  parts: ((age - age.mean()) / age.std(), np.eye(2)[[0, 1, 0, 0]], np.eye(3)[[1, 1, 1, 2]])
reference: parts if mode == "dict" else np.hstack(parts)
modes: [eager]
cases:
  in_a_pipeline:
    steps:
      adapt: space.adapt(tensorflow_dataset(data))
      encode: joined(tensorflow_dataset(data).batch(3).map(space))
  reloaded:
    steps:
      adapt: space.adapt(tensorflow_dataset(data))
      save: space.save("space.keras")
      encode: joined(tensorflow_dataset(data).batch(3).map(keras.saving.load_model("space.keras")))
