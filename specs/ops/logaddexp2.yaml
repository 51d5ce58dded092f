title: logaddexp2 gives log2(2**x1 + 2**x2) without overflow
since: "3.12"
inputs:
  a: {shape: [null, 1, 3], range: [-3, 3]}
  b: {shape: [4, 1], range: [-3, 3]}
call: ops.logaddexp2(a, b)
reference: np.logaddexp2(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_and_infinities:
    inputs: {a: [[nan], [inf], [-inf], [0], [2]], b: [nan, inf, -inf, 0, -3]}
  large_and_tied:
    inputs: {a: [1000, -1000, 200, 3], b: [1001, -1002, -200, 3]}
    expect: {grad: {a: numeric, b: numeric}}
  tiny_term_survives:
    inputs: {a: [0, -20], b: [-30, 0]}
    modes: [eager, symbolic]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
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
    call: ops.logaddexp2(a, 0.5)
    reference: np.logaddexp2(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
