title: multiply takes the product element by element, with broadcasting
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1]}
call: ops.multiply(a, b)
reference: a * b
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_and_infinities:
    inputs: {a: [[nan], [inf], [-inf], [0], [2]], b: [nan, inf, -inf, 0, -3]}
  by_boolean_mask:
    inputs: {a: [1.5, -2, nan], b: [True, False, False]}
    modes: [eager, symbolic]
    expect: {dtype: float32}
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
    call: ops.multiply(a, 0.5)
    reference: a * 0.5
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
