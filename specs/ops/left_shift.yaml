title: left_shift multiplies by a power of two, and drops the bits that overflow
since: "3.6"
inputs:
  a: {shape: [null, 1, 3], dtype: int32, range: [-1000, 1000]}
  b: {shape: [4, 1], dtype: int32, range: [1, 12]}
call: ops.left_shift(a, b)
reference: a << b
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: int32}
  overflow:
    inputs: {a: {values: [1, 255, 129], dtype: uint8}, b: {values: [7, 4, 1], dtype: uint8}}
    expect: {values: [128, 240, 2], dtype: uint8}
  dtypes:
    matrix: {dtype: [int8, uint8, int16]}
    inputs: {a: [[1], [13], [0]], b: [0, 1, 3]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs: {a: {values: [100, -6], dtype: int8}, b: {values: [4, 3], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  python_int_keeps_dtype:
    inputs: {a: {values: [12, 7], dtype: uint8}}
    call: ops.left_shift(a, 2)
    reference: a << 2
    modes: [eager, symbolic]
    expect: {dtype: uint8}
  mismatched_shapes:
    inputs: {a: {shape: [3], dtype: int32}, b: {shape: [2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
