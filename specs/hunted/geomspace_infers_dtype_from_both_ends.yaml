title: The dtype that geomspace infers is that of its two ends together
since: "3.14"
inputs:
  start: {values: [1], dtype: float16}
  stop: [8]
call: ops.geomspace(start, stop, 4)
reference: np.geomspace(start, stop, 4)
expect: {dtype: float32, tolerance: {rtol: 0.002}}
modes: [eager, symbolic]
known:
  - when: {mode: symbolic}
    fails: dtype
    because: "`Geomspace.compute_output_spec` reads the dtype of `start` alone, as that of linspace does."
    cause: symbolic-spaced-values-ignore-dtype-of-stop
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "float16"}
