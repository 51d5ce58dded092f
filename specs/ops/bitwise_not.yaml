title: bitwise_not flips every bit of an integer
since: "3.6"
inputs:
  x: {values: [[0, -1, 13], [2147483647, -2147483648, -90]], shape: [null, 3], dtype: int32}
call: ops.bitwise_not(x)
reference: np.invert(x)
cases:
  signed:
    expect: {shape: [null, 3], dtype: int32}
  dtypes:
    matrix: {dtype: [int8, uint8, int16, uint32]}
    inputs: {x: [0, 1, 127]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
