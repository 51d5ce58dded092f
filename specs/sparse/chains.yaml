title: The sparse result of one op can go into the next
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], sparse: true}
call: ops.square(ops.tanh(x))
reference: np.tanh(x) ** 2
expect: {storage: sparse}
known:
  - when: {backend: jax, mode: [traced, jit]}
    fails: raises
    because: The first op drops the BCOO's `unique_indices`. So the second calls `bcoo_sum_duplicates`, with no `nse`, which JAX cannot trace.
    cause: jax-sums-sparse-duplicates-with-no-size
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax], modes: [jit, traced], of: "raises", says: "ValueError: bcoo_sum_duplicates: nse must be specified when using the function within jit, vmap, and other transformations requiring abstract evaluation."}
