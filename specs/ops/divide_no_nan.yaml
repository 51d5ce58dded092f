title: divide_no_nan gives the quotient, and zero where the divisor is zero
since: "3.1"
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1], range: [1, 4]}
call: ops.divide_no_nan(a, b)
reference: np.where(b == 0, 0, a / b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_and_infinities:
    inputs: {a: [[nan], [inf], [-inf], [0], [2]], b: [nan, inf, -inf, 0, -3]}
  zero_divisor:
    inputs: {a: [3, 0, -1, 4], b: [0, 0, -0.0, 2]}
    expect: {values: [0, 0, 0, 2], grad: {a: [0, 0, 0, 0.5], b: [0, 0, 0, -1]}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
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
    call: ops.divide_no_nan(a, 0.5)
    reference: np.where(0.5 == 0, 0, a / 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
