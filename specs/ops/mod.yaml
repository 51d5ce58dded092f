title: mod gives the remainder with the sign of the divisor
inputs:
  a: {shape: [null, 1, 3], range: [-9, 9]}
  b: {shape: [4, 1], range: [1, 3]}
call: ops.mod(a, b)
reference: np.mod(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  undefined_is_nan:
    inputs: {a: [nan, 1, inf, 1, 5], b: [2, nan, 2, 0, 3]}
  float_signs:
    inputs: {a: [[7.5], [-7.5], [6], [0]], b: [2, -2, 0.75]}
  integer_signs:
    inputs:
      a: {values: [[7], [-7], [6], [0]], dtype: int32}
      b: {values: [3, -3, 2], dtype: int32}
    expect: {dtype: int32}
  by_infinity:
    inputs: {a: [2, -2, 2, -2], b: [inf, inf, -inf, -inf]}
  large_unsigned:
    inputs:
      a: {values: [4000000000, 7], dtype: uint32}
      b: {values: [7, 4000000000], dtype: uint32}
    modes: [eager, symbolic]
    expect: {dtype: uint32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {a: [[7], [-7], [6], [0]], b: [3, -3, 2]}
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
    call: ops.mod(a, 0.5)
    reference: np.mod(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
