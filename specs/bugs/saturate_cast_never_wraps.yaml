title: saturate_cast keeps a float beyond int32's range positive
inputs:
  x: [3e9, inf]
call: ops.saturate_cast(x, "int32") > 0
modes: [eager]
expect:
  values: [true, true]
known:
  - when: {backend: [tensorflow, torch, numpy], device: cpu}
    fails: values
    because: The limit rounds up to 2 ** 31 in float32, and the test for that is made in float32 too, so the cast wraps.
    cause: saturate-cast-wraps-at-int32-limit
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "bool", at: "0-1", gives: [false, false]}
