title: Infinity times a subnormal number is infinity
issue: https://github.com/keras-team/keras/issues/23129
inputs:
  a: [inf, 2]
  b: [1e-42, 3]
call: ops.multiply(a, b)
expect:
  values: [inf, 6]
known: [flushes_subnormals]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, tensorflow], modes: [eager, jit], of: "values: output 0", says: "float32", at: "0", gives: [nan]}
