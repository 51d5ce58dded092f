title: gcd gives the greatest common divisor, which is never negative
since: "3.12"
inputs:
  a: {shape: [null, 1, 3], dtype: int32, range: [-1000, 1000]}
  b: {shape: [4, 1], dtype: int32, range: [2, 60]}
call: ops.gcd(a, b)
reference: np.gcd(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: int32}
  zeros_and_signs:
    inputs:
      a: {values: [[0], [-12], [35]], dtype: int32}
      b: {values: [0, 18, -14, 1], dtype: int32}
  dtypes:
    matrix: {dtype: [int8, uint8, int16]}
    inputs: {a: [[12], [85], [0]], b: [10, 1, 60]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {a: {values: [100, -6], dtype: int8}, b: {values: [4, 3], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  python_int_keeps_dtype:
    inputs: {a: {values: [12, 7], dtype: uint8}}
    call: ops.gcd(a, 6)
    reference: np.gcd(a, 6)
    modes: [eager, symbolic]
    expect: {dtype: uint8}
  mismatched_shapes:
    inputs: {a: {shape: [3], dtype: int32}, b: {shape: [2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
