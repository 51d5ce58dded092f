title: floor_divide rounds the quotient towards minus infinity
inputs:
  a: {shape: [null, 1, 3], range: [-9, 9]}
  b: {shape: [4, 1], range: [1, 3]}
call: ops.floor_divide(a, b)
reference: np.floor_divide(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32}
  nan_and_negative_divisor:
    inputs: {a: [nan, 1, 7.5, -7.5], b: [2, nan, -2, -2]}
  integer_signs:
    inputs:
      a: {values: [[7], [-7], [6], [0]], dtype: int32}
      b: {values: [3, -3, 2], dtype: int32}
    expect: {dtype: int32}
  by_zero:
    inputs: {a: [1, -1, 0], b: [0, 0, 0]}
  by_infinity:
    inputs: {a: [2, -2, 2, -2], b: [inf, inf, -inf, -inf]}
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
    call: ops.floor_divide(a, 0.5)
    reference: np.floor_divide(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
