title: rsqrt of a subnormal number is finite
issue: https://github.com/keras-team/keras/issues/23401
inputs:
  x: [1e-42, 4]
call: ops.rsqrt(x)
reference: 1 / np.sqrt(x)
known: [flushes_subnormals]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, tensorflow], modes: [eager, jit], of: "values: output 0", says: "float32", at: "0", gives: [inf]}
