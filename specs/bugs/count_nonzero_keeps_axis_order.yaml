title: count_nonzero keeps the remaining axes in their order
inputs:
  x: [[[1], [1]], [[0], [0]]]
call: ops.count_nonzero(x, axis=2)
expect:
  values: [[1, 1], [0, 0]]
known:
  - when: {backend: torch, mode: [eager, jit]}
    fails: values
    because: The backend transposes the counts, which no shape check sees when the result is square.
    cause: torch-count-nonzero-transposes
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager, jit], of: "values: output 0", says: "int32", at: "1-2", gives: [0, 1]}
