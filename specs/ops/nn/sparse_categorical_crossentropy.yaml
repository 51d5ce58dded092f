title: sparse_categorical_crossentropy is minus the log of the probability of the labelled class
inputs:
  y: {values: [[1, 3, 0], [2, 1, 3]], shape: [null, 3], dtype: int32}
  p: {shape: [null, 3, 4], range: [0.1, 0.9]}
params: {args: {}}
call: ops.sparse_categorical_crossentropy(y, p, **args)
reference: ref.losses.sparse(y, p, **args)
laws:
  other_end: Its axis is one of the second tensor.
  axis_out_of_range: Its axis is one of the second tensor.
cases:
  values:
    matrix:
      args: [{}, {from_logits: True}]
    expect: {shape: [null, 3], dtype: float32, grad: {p: numeric}}
  axis:
    inputs: {y: {values: [[1, 2, 0, 2], [2, 1, 0, 0]], shape: [null, 4], dtype: int32}}
    params: {args: {axis: 1}}
    except: [tensorflow_needs_classes_last]
  labels_with_a_last_axis_of_one:
    inputs: {y: {shape: [null, 3, 1], dtype: int32, range: [0, 3]}}
    modes: [eager, symbolic]
  extreme_logits_and_nan:
    inputs: {y: {values: [0, 0, 0], dtype: int32}, p: [[-200, 100], [200, -100], [nan, 1]]}
    params: {args: {from_logits: True}}
  ruled_out_class:
    inputs: {y: {values: [0], dtype: int32}, p: [[1, -inf, 1]]}
    params: {args: {from_logits: True}}
    reference: np.log([2])
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  shapes_must_match:
    inputs: {y: {shape: [null, 2], dtype: int32, range: [0, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
