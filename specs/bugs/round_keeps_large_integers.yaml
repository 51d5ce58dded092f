title: round leaves an integer as it is, however large
inputs:
  x: {values: [16777217], dtype: int32}
call: ops.round(x)
expect: {dtype: int32, values: [16777217]}
known:
  - fails: values
    when: {backend: torch, mode: [eager, jit]}
    because: Integers go through float32, which changes those above 2**24.
    cause: torch-round-changes-large-integers
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager, jit], of: "values: output 0", says: "int32", at: "0", gives: [16777216]}
