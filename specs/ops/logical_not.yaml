title: logical_not is true where the input is zero
inputs:
  x: {values: [[True, False, True], [False, False, True]], shape: [null, 3]}
call: ops.logical_not(x)
reference: np.logical_not(x)
cases:
  booleans:
    expect: {shape: [null, 3], dtype: bool}
  nan_and_fractions_are_true:
    inputs: {x: [nan, -inf, 0.25, 0.0, -0.0]}
    expect: {dtype: bool}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [0, 1, -2]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
