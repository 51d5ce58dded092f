title: bitwise_right_shift divides by a power of two, rounding down
since: "3.6"
inputs:
  a: {shape: [null, 1, 3], dtype: int32, range: [-1000, 1000]}
  b: {shape: [4, 1], dtype: int32, range: [1, 6]}
call: ops.bitwise_right_shift(a, b)
reference: a >> b
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: int32}
  keeps_the_sign:
    inputs:
      a: {values: [-1, -7, -2147483648, 2147483647], dtype: int32}
      b: {values: [5, 1, 31, 30], dtype: int32}
    expect: {values: [-1, -4, -1, 1]}
  unsigned_fills_with_zeros:
    inputs: {a: {values: [255, 128], dtype: uint8}, b: {values: [1, 7], dtype: uint8}}
    modes: [eager, symbolic]
    expect: {values: [127, 1]}
  dtypes:
    matrix: {dtype: [int8, uint8, int16]}
    inputs: {a: [[100], [13], [0]], b: [0, 1, 3]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {a: {values: [100, -6], dtype: int8}, b: {values: [4, 3], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  python_int_keeps_dtype:
    inputs: {a: {values: [12, 7], dtype: uint8}}
    call: ops.bitwise_right_shift(a, 2)
    reference: a >> 2
    modes: [eager, symbolic]
    expect: {dtype: uint8}
  mismatched_shapes:
    inputs: {a: {shape: [3], dtype: int32}, b: {shape: [2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
