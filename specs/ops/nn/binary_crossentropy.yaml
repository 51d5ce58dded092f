title: binary_crossentropy is the negative log-likelihood of each label
inputs:
  y: {shape: [null, 3], range: [0, 1]}
  p: {shape: [null, 3], range: [0.1, 0.9]}
params: {from_logits: False}
call: ops.binary_crossentropy(y, p, from_logits=from_logits)
reference: ref.losses.binary(y, p, from_logits, axis=())
cases:
  values:
    matrix: {from_logits: [False, True]}
    expect: {shape: [null, 3], dtype: float32, grad: {p: numeric}}
  extreme_logits_and_nan:
    inputs: {y: [1, 0, 1, 0, 1], p: [-200, 100, 200, -100, nan]}
    params: {from_logits: True}
  gradient_at_a_logit_of_zero:
    inputs: {y: [1, 0], p: [0, 0]}
    params: {from_logits: True}
    modes: [grad]
    expect: {grad: {p: [-0.5, 0.5]}}
  nan_probability:
    inputs: {y: [1, 0], p: [nan, 0.25]}
    modes: [eager]
  certain_and_right:
    inputs: {y: [1, 0], p: [1, 0]}
    modes: [eager]
    expect: {values: [0, 0]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {y: {values: [1, 0, 0], dtype: int32}, p: [0.25, 0.5, 0.875]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  certain_and_right_in_float16:
    inputs: {y: {values: [1, 0], dtype: float16}, p: {values: [1, 0], dtype: float16}}
    modes: [eager]
    expect: {values: [0, 0], dtype: float16}
  integer_logits:
    inputs: {p: {shape: [null, 3], dtype: int32}}
    params: {from_logits: True}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  shapes_must_match:
    inputs: {y: {shape: [null, 1], range: [0, 1]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
