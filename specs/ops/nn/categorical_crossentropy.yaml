title: categorical_crossentropy is minus the sum of label * log(probability) over the class axis
inputs:
  y: {values: [[0, 1, 0], [0.25, 0, 0.75]], shape: [null, 3]}
  p: {shape: [null, 3], range: [0.1, 0.9]}
params: {args: {}}
call: ops.categorical_crossentropy(y, p, **args)
reference: ref.losses.categorical(y, p, **args)
cases:
  values:
    matrix:
      args: [{}, {from_logits: True}]
    expect: {shape: [null], dtype: float32, grad: {p: numeric}}
  axis:
    inputs: {y: [[[0, 1], [1, 0], [0, 0]]], p: {shape: [1, 3, 2], range: [0.1, 0.9]}}
    matrix:
      args: [{axis: 1}, {axis: -2, from_logits: True}]
  extreme_logits_and_nan:
    inputs: {y: [[1, 0], [1, 0], [1, 0]], p: [[-200, 100], [200, -100], [nan, 1]]}
    params: {args: {from_logits: True}}
  nan_probability:
    inputs: {p: [[0.5, nan, 0.25], [0.5, 0.25, 0.25]]}
    modes: [eager]
  certain_and_right:
    inputs: {y: [[0, 1]], p: [[0, 1]]}
    modes: [eager]
    expect: {values: [0]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  shapes_must_match:
    inputs: {p: {shape: [null, 4], range: [0.1, 0.9]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
