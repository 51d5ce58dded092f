title: A symbolic meshgrid gives each grid the dtype of its vector
inputs:
  rows: {values: [0, 1], dtype: int32}
  columns: {values: [0, 1, 2], dtype: int32}
call: ops.meshgrid(rows, columns, indexing="ij")
reference: np.meshgrid(rows, columns, indexing="ij")
expect: {dtype: int32}
modes: [eager, symbolic]
known:
  - when: {mode: symbolic}
    fails: dtype
    because: "`Meshgrid.compute_output_spec` does not pair grids with vectors. It declares floatx for `ij`, and the last vector's dtype for every grid of `xy`."
    cause: symbolic-meshgrid-loses-dtypes
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "float32"}
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 1", says: "float32"}
