title: float_power raises to a power in floats, so integers may have negative exponents
since: "3.16"
inputs:
  a: {shape: [null, 1, 3], range: [0.5, 3]}
  b: {shape: [4, 1], range: [-2, 2]}
call: ops.float_power(a, b)
reference: np.float_power(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  special_values:
    inputs:
      a: [nan, nan, 1, 2, 0, 0, -2, -2, inf, 0.5]
      b: [2, 0, nan, nan, 0, -1, 3, 0.5, -1, inf]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {a: [[2], [-3], [1]], b: [0, -2, 3]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  promotes:
    inputs:
      a: {values: [1, 2, 7], dtype: int32}
      b: {values: [1.5, 2, 0.25], dtype: float16}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  python_float_keeps_dtype:
    inputs: {a: {values: [0.25, 1.25, 3], dtype: float16}}
    call: ops.float_power(a, 0.5)
    reference: np.float_power(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
