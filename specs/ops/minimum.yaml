title: minimum takes the smaller of each pair, and NaN if either is NaN
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1]}
call: ops.minimum(a, b)
reference: np.minimum(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_and_infinities:
    inputs: {a: [[nan], [inf], [-inf], [0], [2]], b: [nan, inf, -inf, 0, -3]}
  booleans:
    inputs: {a: [[True], [False]], b: [True, False]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs:
      a: {values: [1, 2, 7], dtype: int32}
      b: {values: [1.5, 2, 0.25], dtype: float16}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  python_float_keeps_dtype:
    inputs: {a: {values: [0.25, 1.25, 3], dtype: float16}}
    call: ops.minimum(a, 0.5)
    reference: np.minimum(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
