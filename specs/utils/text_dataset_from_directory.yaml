title: A folder of texts gives each file with the class of its subfolder, and a split gives each file once
python: folders.py
needs: tensorflow
params: {plain: {shuffle: False, verbose: False}}
modes: [eager]
cases:
  inferred:
    call: joined(keras.utils.text_dataset_from_directory(texts(2, 1), batch_size=2, **plain))
    reference: (np.array(["text 1", "text 2", "text 3"]), np.array([0, 0, 1]))
  categorical_in_a_given_order:
    call: joined(keras.utils.text_dataset_from_directory(texts(2, 1), label_mode="categorical", class_names=["b", "a"], **plain))[1]
    expect: {values: [[1, 0], [0, 1], [0, 1]]}
  binary:
    call: joined(keras.utils.text_dataset_from_directory(texts(2, 1), label_mode="binary", **plain))[1]
    expect: {values: [[0], [0], [1]], dtype: float32}
  given_labels:
    call: joined(keras.utils.text_dataset_from_directory(texts(2, 1), labels=[2, 0, 1], **plain))[1]
    expect: {values: [2, 0, 1]}
  no_labels_and_cut:
    call: stacked(keras.utils.text_dataset_from_directory(texts(2), labels=None, max_length=2, batch_size=None, **plain))
    expect: {values: [te, te], dtype: string}
  split:
    call: '[joined(part)[1] for part in keras.utils.text_dataset_from_directory(texts(2, 1, 2), validation_split=0.4, subset="both", **plain)]'
    reference: (np.array([0, 0, 1]), np.array([2, 2]))
  shuffled_split_gives_each_once:
    call: str(sorted([int(text[5:]) for subset in ("training", "validation") for text in joined(keras.utils.text_dataset_from_directory(texts(3, 3), validation_split=0.5, subset=subset, seed=1, verbose=False))[0]]))
    reference: str([1, 2, 3, 4, 5, 6])
  share_of_less_than_one_file:
    call: len(joined(keras.utils.text_dataset_from_directory(texts(2, 1), validation_split=0.1, subset="training", **plain))[1])
    reference: "3"
  refused:
    matrix:
      options:
        - {labels: other}
        - {labels: [0]}
        - {labels: [0, 1, 2], class_names: [a]}
        - {class_names: [a, z]}
        - {label_mode: other}
        - {label_mode: binary}
        - {validation_split: 2, subset: training, seed: 1}
        - {validation_split: 0.5, seed: 1}
        - {validation_split: 0.5, subset: other, seed: 1}
        - {validation_split: 0.5, subset: training}
        - {validation_split: 0.1, subset: validation, seed: 1}
        - {format: other}
    call: keras.utils.text_dataset_from_directory(texts(1, 1, 1), **options)
    expect: {raises: ValueError}
