title: vander gives the powers of each element as a row
since: "3.13"
inputs:
  x: [2, -3, 0.5]
params: {args: {N: 4, increasing: True}}
call: ops.vander(x, **args)
reference: np.vander(x, **args)
cases:
  main:
    expect: {shape: [3, 4], dtype: float32, grad: {x: numeric}}
  square_with_zero_nan_and_infinity:
    inputs: {x: [0, nan, -inf, 2]}
    params: {args: {}}
  unknown_length:
    inputs: {x: {shape: [null]}}
    modes: [eager, symbolic]
    expect: {shape: [null, 4]}
  one_column:
    params: {args: {N: 1}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: [2, -3, 0]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  matrix_input:
    inputs: {x: [[1, 2], [3, 4]]}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: must be 1-dimensional}}
