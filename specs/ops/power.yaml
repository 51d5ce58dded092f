title: power raises the first tensor to the powers in the second
inputs:
  a: {shape: [null, 1, 3], range: [0.5, 3]}
  b: {shape: [4, 1], range: [-2, 2]}
call: ops.power(a, b)
reference: np.power(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  special_values:
    inputs:
      a: [nan, nan, 1, 2, 0, 0, -2, -2, inf, 0.5]
      b: [2, 0, nan, nan, 0, -1, 3, 0.5, -1, inf]
  integers_are_exact:
    inputs:
      a: {values: [3, -2, 0, 7], dtype: int32}
      b: {values: [19, 31, 0, 1], dtype: int32}
    expect: {values: [1162261467, -2147483648, 1, 7], dtype: int32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, uint8]}
    inputs: {a: [[2], [3], [0]], b: [0, 1, 3]}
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
    call: ops.power(a, 0.5)
    reference: np.power(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
