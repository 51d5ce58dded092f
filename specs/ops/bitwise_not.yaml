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
    known:
      - when: {backend: torch, mode: eager, dtype: uint32}
        fails: [dtype, values]
        because: The torch backend stores uint32 as int32, so values from 2**31 up turn negative.
        cause: torch-stores-uint32-as-int32
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=uint32]", targets: [torch], modes: [eager], of: "dtype: output 0", says: "int32"}
  - {case: "dtypes[dtype=uint32]", targets: [torch], modes: [eager], of: "values: output 0", says: "int32", at: "0-2", gives: [-1, -2, -128]}
