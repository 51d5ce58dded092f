title: argpartition ranks floats by their whole value, fraction included
inputs:
  x: [[0.9, 0.5, 0.1], [0.1, 0.9, 0.5]]
call: ops.argpartition(x, 1)
expect:
  values: [[2, 1, 0], [0, 2, 1]]
known:
  - when: {backend: torch, mode: [eager, jit]}
    fails: values
    because: The backend casts the input to int32 first, so all values between two integers tie.
    cause: torch-argpartition-truncates-to-integers
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager, jit], of: "values: output 0", says: "int32", at: "0 2 4-5", gives: [0, 2, 1, 2]}
