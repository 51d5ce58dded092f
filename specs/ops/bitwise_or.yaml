title: bitwise_or keeps the bits that either integer has
since: "3.6"
inputs:
  a: {shape: [null, 1, 3], dtype: int32, range: [-1000, 1000]}
  b: {shape: [4, 1], dtype: int32, range: [-1000, 1000]}
call: ops.bitwise_or(a, b)
reference: a | b
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: int32}
  extremes:
    inputs:
      a: {values: [[-2147483648], [2147483647], [-1], [0]], dtype: int32}
      b: {values: [-1, 0, 16777217], dtype: int32}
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
    call: ops.bitwise_or(a, 6)
    reference: a | 6
    modes: [eager, symbolic]
    expect: {dtype: uint8}
  mismatched_shapes:
    inputs: {a: {shape: [3], dtype: int32}, b: {shape: [2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
