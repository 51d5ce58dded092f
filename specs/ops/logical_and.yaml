title: logical_and is true where both are nonzero
inputs:
  a: {values: [[[True, False, True]], [[False, False, True]]], shape: [null, 1, 3]}
  b: [[True], [False], [False], [True]]
call: ops.logical_and(a, b)
reference: np.logical_and(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: bool}
  nan_and_fractions_are_true:
    inputs: {a: [[nan], [-inf], [0.25], [-0.0]], b: [nan, 0, -0.5]}
    expect: {dtype: bool}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {a: [[0], [1], [-2]], b: [0, 2]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
