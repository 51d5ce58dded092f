title: diagflat does not claim a size that it cannot know
inputs:
  x: {values: [[1, 2, 3], [4, 5, 6]], shape: [null, null]}
call: ops.diagflat(x, k=1)
reference: np.diagflat(x, k=1)
modes: [eager, symbolic, traced]
known:
  - when: {backend: jax, mode: traced}
    fails: raises
    match: _DimExpr
    because: The backend's `diagflat` calls `jnp.diagflat`, which takes the `len` of the flattened input, and a symbolic size is no integer.
    cause: jax-diagflat-refuses-unknown-size
    severity: edge
    owner: jax
  - when: {backend: tensorflow, mode: traced}
    fails: shape
    because: The backend's `diag` returns `tf.linalg.diag` as it is. That op's shape inference takes an unknown length for -1 and adds `k` to it, so it declares a size of 0.
    cause: tensorflow-diag-misreads-unknown-size
    severity: edge
    owner: tensorflow
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax], modes: [traced], of: "raises", says: "TypeError: '_DimExpr' object cannot be interpreted as an integer"}
  - {case: "default", targets: [tensorflow], modes: [traced], of: "shape: output 0", says: "float32 [0, 0]"}
