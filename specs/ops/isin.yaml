title: isin tests whether each element of the first tensor occurs in the second
since: "3.12"
inputs:
  a: {values: [[1, 2, 3], [4, 2, -1]], shape: [null, 3], dtype: int32}
  b: {values: [[2, 2], [-1, 7]], dtype: int32}
params: {args: {}}
call: ops.isin(a, b, **args)
reference: np.isin(a, b, **args)
expect: {dtype: bool}
cases:
  membership:
    matrix: {args: [{}, {invert: True}]}
    expect: {shape: [null, 3]}
  assume_unique:
    inputs: {a: [1, 2, 3], b: [3, 5, 1, 0]}
    params: {args: {assume_unique: True}}
  nan_is_in_nothing:
    inputs: {a: [nan, inf, -inf, -0.0], b: [nan, inf, 0.0]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, bool]}
    inputs: {a: [0, 1, 0], b: [1, 1]}
    modes: [eager, symbolic]
  empty_set:
    matrix: {invert: [False, True]}
    inputs: {b: {shape: [0], dtype: int32}}
    call: ops.isin(a, b, invert=invert)
    reference: np.full(a.shape, invert)
    modes: [eager, symbolic]
