title: where takes from one tensor where the condition holds, and from the other elsewhere
inputs:
  condition: {values: [[[True, False, True]], [[False, False, True]]], shape: [null, 1, 3]}
  a: {shape: [4, 1]}
  b: {shape: [3]}
call: ops.where(condition, a, b)
reference: np.where(condition, a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  only_the_chosen_nan_shows:
    inputs:
      condition: [[True], [False]]
      a: [[1, nan, 3], [nan, nan, nan]]
      b: [-1, -inf, -3]
    expect:
      grad: {a: [[1, 1, 1], [0, 0, 0]], b: [1, 1, 1]}
  numeric_condition:
    inputs: {condition: [0, -0.5, nan]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  python_float_keeps_dtype:
    inputs: {a: {shape: [3], dtype: float16}}
    call: ops.where(condition, a, 0.5)
    reference: np.where(condition, a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  condition_alone_gives_indices:
    inputs: {condition: [[True, False, True], [False, False, True]]}
    call: ops.where(condition)[1]
    modes: [eager]
    expect: {values: [0, 2, 2]}
    compare: [shape, values]
  one_branch_missing:
    call: ops.where(condition, a)
    modes: [eager, symbolic]
    expect: {raises: ValueError}
