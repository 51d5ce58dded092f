title: A symbolic logspace declares the integer dtype that is asked for
inputs:
  start: [0]
  stop: [2]
call: ops.logspace(start, stop, 3, dtype="int32")
expect: {shape: [3, 1], dtype: int32}
modes: [symbolic]
known:
  - fails: dtype
    because: "`Logspace.compute_output_spec` promotes the dtype to a float even when the caller gave it, as those of linspace and geomspace do."
    cause: symbolic-spaced-values-promote-given-dtype
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "float32"}
