title: Sparse indices pick what dense ones do, and bincount counts the values that are stored
inputs:
  ids: {values: [[1, 0, 3, 1], [0, 0, 0, 0], [2, 4, 0, 0]], dtype: int32, sparse: true}
  table: {shape: [5, 2]}
expect: {storage: dense}
cases:
  take:
    inputs: {ids: {values: [[1, 0, 3, 1], [0, 0, 0, 0], [2, -1, 0, 0]], dtype: int32, sparse: true}}
    call: ops.take(table, ids, axis=0)
    reference: table[ids]
    also: [predict]
    expect: {grad: {table: numeric}}
    except: [xla_lacks_sparse_kernels]
  take_otherwise:
    call: (ops.take(table, ids), ops.take(ops.transpose(table), ids, axis=1), ops.take(ops.arange(5, 10), ids))
    reference: (table.ravel()[ids], table.T[:, ids], ids + 5)
    except: [xla_lacks_sparse_kernels]
  nothing_stored:
    inputs: {ids: {values: [[0, 0], [0, 0]], dtype: int32, sparse: true}}
    call: ops.take(table, ids, axis=0)
    reference: table[ids]
    modes: [eager]
  take_along_axis:
    inputs: {table: {shape: [3, 5]}}
    call: ops.take_along_axis(table, ids, axis=1)
    reference: np.take_along_axis(table, ids, 1)
    modes: &plain [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        because: Keras has a sparse path for this op on the other backend, and here hands the tensor to a function that takes only dense ones.
        cause: op-has-no-sparse-path
        severity: serious
        owner: keras
  bincount:  # On both backends a sparse tensor is a list of ids here, so the zeros between them do not count.
    inputs: {ids: {values: [1, 0, 3, 1], dtype: int32, sparse: true}}
    call: ops.bincount(ids, minlength=5)
    modes: *plain
    expect: {storage: sparse, dtype: int32, shape: [null], values: [0, 2, 0, 1, 0]}
    known:
      - &floats
        when: {backend: jax, mode: eager}
        fails: dtype
        because: The sparse path sums a float one-hot encoding, and never casts the counts back.
        cause: jax-sparse-bincount-gives-floats
        severity: edge
        owner: keras
  bincount_with_weights:
    inputs: {ids: {values: [1, 0, 3, 1], dtype: int32, sparse: true}, weights: {values: [0.5, 0, 2, 4], sparse: true}}
    call: ops.bincount(ids, weights)
    modes: [eager]
    expect: {storage: sparse, dtype: float32, values: [0, 4.5, 0, 2]}
  bincount_by_row:
    call: ops.bincount(ids)
    modes: *plain
    expect: {storage: sparse, dtype: int32, shape: [3, null], values: [[0, 2, 0, 1, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 1]]}
    known:
      - when: {backend: jax, mode: eager}
        fails: shape
        because: It counts the BCOO's flat `data`, and so all rows together.
        cause: jax-sparse-bincount-merges-rows
        severity: serious
        owner: keras
      - *floats
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "bincount_by_row", targets: [jax], modes: [eager], of: "shape: output 0", says: "float32 [5]", gives: [0, 2, 1, 1, 1]}
  - {case: "take_along_axis", targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Attempt to convert a value (SparseTensor(indices=tf.Tensor("}
  - {case: ["bincount", "bincount_by_row"], targets: [jax], modes: [eager], of: "dtype: output 0", says: "float32"}
