title: less tests x1 < x2, which is false for ties and NaN
inputs:
  a: {values: [[[1, 2, 3]], [[4, 0, -1]]], shape: [null, 1, 3]}
  b: [[1], [3], [-1], [2.5]]
call: ops.less(a, b)
reference: np.less(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: bool}
  nan_infinities_and_signed_zeros:
    inputs: {a: [[nan], [inf], [-inf], [0.0]], b: [nan, inf, -inf, -0.0, 1]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {a: [[0], [1]], b: [0, 1, 1]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  large_integers_are_exact:
    inputs:
      a: {values: [16777216, 16777217, 16777217], dtype: int32}
      b: {values: [16777217, 16777216, 16777217], dtype: int32}
    modes: [eager, symbolic]
  integer_with_python_float:
    inputs: {a: {values: [1, 2, 3], dtype: int32}}
    call: ops.less(a, 2.5)
    reference: np.less(a, 2.5)
    modes: [eager, symbolic]
  signed_with_unsigned:
    inputs: {a: {values: [-1, 1, 5], dtype: int8}, b: {values: [255, 1, 2], dtype: uint8}}
    modes: [eager, symbolic]
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
