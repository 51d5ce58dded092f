title: A symbolic squeeze removes a named axis whose size is not yet known
inputs:
  x: {values: [[1, 2, 3]], shape: [null, 3]}
call: ops.squeeze(x, axis=0)
expect: {values: [1, 2, 3], shape: [3]}
modes: [eager, symbolic]
known:
  - when: {mode: symbolic}
    fails: raises
    because: "`Squeeze.compute_output_spec` takes an unknown size for one that is not 1."
    cause: symbolic-squeeze-refuses-unknown-size
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "raises", says: "ValueError: Cannot squeeze axis 0, because the dimension is not 1."}
