title: a dot product of integers is exact while it fits in their dtype
inputs:
  x: {values: [4097], dtype: int32}
call: ops.dot(x, x)
expect:
  values: 16785409
known:
  - multiplies_integers_as_floats
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow, torch], modes: [eager, jit], of: "values: output 0", says: "int32", at: "0", gives: [16785408]}
