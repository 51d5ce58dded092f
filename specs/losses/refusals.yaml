title: A loss refuses an argument outside its range, and labels that do not fit the predictions
modes: [eager]
cases:
  BinaryCrossentropy_smoothing:
    inputs: {x: {shape: [2, 3], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    matrix: {bad: [-0.1, 1.5, nan, true, much]}
    call: losses.BinaryCrossentropy(label_smoothing=bad)(x, y)
    expect: {raises: {type: ValueError, match: label_smoothing}}
  binary_crossentropy_smoothing:
    inputs: {x: {shape: [2, 3], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    matrix: {bad: [-0.1, 1.5]}
    call: losses.binary_crossentropy(x, y, label_smoothing=bad)
    expect: {raises: {type: ValueError, match: label_smoothing}}
  CategoricalCrossentropy_smoothing:
    inputs: {x: {shape: [2, 3], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    matrix: {bad: [-0.1, 1.5, nan, true, much]}
    call: losses.CategoricalCrossentropy(label_smoothing=bad)(x, y)
    expect: {raises: {type: ValueError, match: label_smoothing}}
  categorical_crossentropy_smoothing:
    inputs: {x: {shape: [2, 3], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    matrix: {bad: [-0.1, 1.5]}
    call: losses.categorical_crossentropy(x, y, label_smoothing=bad)
    expect: {raises: {type: ValueError, match: label_smoothing}}
  Huber_delta:
    matrix: {bad: [0.0, wide, None]}
    call: losses.Huber(delta=bad)
    expect: {raises: {type: ValueError, match: delta}}
  CategoricalGeneralizedCrossEntropy_q:
    matrix: {bad: [0.0, -0.5, 1.5]}
    call: losses.CategoricalGeneralizedCrossEntropy(q=bad)
    expect: {raises: {type: ValueError, match: "interval|range"}}
  categorical_crossentropy_axis_is_a_boolean:
    inputs: {x: {shape: [2, 3], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.categorical_crossentropy(x, y, axis=True)
    expect: {raises: {type: ValueError, match: axis}}
  categorical_focal_crossentropy_axis_is_a_boolean:
    inputs: {x: {shape: [2, 3], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.categorical_focal_crossentropy(x, y, axis=True)
    expect: {raises: {type: ValueError, match: axis}}
  sparse_categorical_focal_crossentropy_axis_is_a_boolean:
    inputs: {x: {shape: [2], dtype: int32, range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.sparse_categorical_focal_crossentropy(x, y, axis=True)
    expect: {raises: {type: ValueError, match: axis}}
  sparse_categorical_focal_crossentropy_scalar:
    inputs: {x: {shape: [], dtype: int32, range: [0, 1]}, y: {shape: [], range: [0, 1]}}
    call: losses.sparse_categorical_focal_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: rank}}
  sparse_categorical_focal_crossentropy_batches_differ:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.sparse_categorical_focal_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: same shape}}
  sparse_categorical_focal_crossentropy_alpha_with_two_axes:
    inputs: {x: {shape: [2], dtype: int32, range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.sparse_categorical_focal_crossentropy(x, y, alpha=[[1.0, 1.0, 1.0]])
    expect: {raises: {type: ValueError, match: alpha}}
  sparse_categorical_crossentropy_batches_differ:
    inputs: {x: {shape: [3], dtype: int32, range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.sparse_categorical_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: same shape}}
  categorical_crossentropy_classes_differ:
    inputs: {x: {shape: [2, 4], range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.categorical_crossentropy(x, y)
    expect: {raises: {type: ValueError, match: same shape}}
  sparse_categorical_crossentropy_axis_out_of_range:
    inputs: {x: {shape: [2], dtype: int32, range: [0, 1]}, y: {shape: [2, 3], range: [0, 1]}}
    call: losses.sparse_categorical_crossentropy(x, y, ignore_class=1, axis=2)
    expect: {raises: {type: ValueError, match: out of bounds}}
  ctc_labels_with_one_axis:
    inputs: {x: {shape: [2], dtype: int32, range: [0, 1]}, y: {shape: [2, 4, 3]}}
    call: losses.ctc(x, y)
    expect: {raises: {type: ValueError, match: y_true}}
  get_no_loss:
    matrix: {bad: [3, [1]]}
    call: losses.get(bad)
    expect: {raises: {type: ValueError, match: interpret}}
