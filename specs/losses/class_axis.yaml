title: A loss finds the classes on the axis that it is told, in a map of pixels too
inputs:
  y: {shape: [2, 4, 2], dtype: int32, range: [0, 2]}
  p: {shape: [2, 3, 4, 2]}
matrix: {axis: [1, -3]}
modes: [eager]
cases:
  sparse_categorical_crossentropy:
    call: losses.sparse_categorical_crossentropy(y, p, from_logits=True, axis=axis)
    matrix: {axis: [1]}
    reference: ref.losses.sparse(y, p, from_logits=True, axis=axis)
    except: [tensorflow_needs_classes_last]
  sparse_categorical_crossentropy_ignoring_a_class:
    call: losses.sparse_categorical_crossentropy(y, p, from_logits=True, axis=axis, ignore_class=1)
    matrix: {axis: [1]}
    reference: ref.losses.sparse(y, p, from_logits=True, axis=axis, ignore_class=1)
    except: [tensorflow_needs_classes_last]
  sparse_categorical_crossentropy_with_an_axis_of_one:
    call: losses.sparse_categorical_crossentropy(y[:, None], p, from_logits=True, axis=axis)
    matrix: {axis: [1]}
    reference: ref.losses.sparse(y, p, from_logits=True, axis=axis)
    except: [tensorflow_needs_classes_last]
  sparse_categorical_crossentropy_with_an_axis_of_one_ignoring_a_class:
    call: losses.sparse_categorical_crossentropy(y[:, None], p, from_logits=True, axis=axis, ignore_class=1)
    matrix: {axis: [1]}
    reference: ref.losses.sparse(y, p, from_logits=True, axis=axis, ignore_class=1)
    except: [tensorflow_needs_classes_last]
  categorical_crossentropy_smoothed:
    inputs: {y: {shape: [2, 3, 4, 2], range: [0, 1]}}
    call: losses.categorical_crossentropy(y, p, True, 0.3, axis)
    reference: "-((0.7 * y + 0.1) * scipy.special.log_softmax(p, axis)).sum(axis)"
  categorical_focal_crossentropy_smoothed:
    inputs: {y: {shape: [2, 3, 4, 2], range: [0, 1]}}
    call: losses.categorical_focal_crossentropy(y, p, 1.0, 2.0, True, 0.3, axis)
    reference: "-((0.7 * y + 0.1) * (1 - scipy.special.softmax(p, axis)) ** 2 * scipy.special.log_softmax(p, axis)).sum(axis)"
  binary_crossentropy:
    inputs: {y: {shape: [2, 3, 4, 2], range: [0, 1]}}
    call: losses.binary_crossentropy(y, p, True, axis=axis)
    reference: (np.logaddexp(0, p) - y * p).mean(axis)
  cosine_similarity:
    inputs: {y: {shape: [2, 3, 4, 2], range: [0, 1]}}
    call: losses.cosine_similarity(y, p, axis)
    reference: "-ref.losses.cosine(y, p, axis)"
