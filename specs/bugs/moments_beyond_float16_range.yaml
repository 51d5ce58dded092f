title: The moments of a bfloat16 tensor have the range of bfloat16
inputs:
  x: {values: [-512, 512], dtype: bfloat16}
call: ops.moments(x, [0])[1]
modes: [eager]
expect:
  values: 262144
known:
  - when: {backend: [jax, tensorflow]}
    fails: values
    because: The variance is clipped to the range of float16, even for a bfloat16 input.
    cause: moments-clip-bfloat16-to-float16-range
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, tensorflow], modes: [eager], of: "values: output 0", says: "bfloat16", at: "0", gives: [65536]}
