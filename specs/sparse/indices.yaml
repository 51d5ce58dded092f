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
    except: [{rule: takes_only_dense_tensors, when: {backend: tensorflow, mode: eager}}]
  bincount:  # On both backends a sparse tensor is a list of ids here, so the zeros between them do not count.
    inputs: {ids: {values: [1, 0, 3, 1], dtype: int32, sparse: true}}
    call: ops.bincount(ids, minlength=5)
    modes: *plain
    expect: {storage: sparse, dtype: int32, shape: [null], values: [0, 2, 0, 1, 0]}
  bincount_with_weights:
    inputs: {ids: {values: [1, 0, 3, 1], dtype: int32, sparse: true}, weights: {values: [0.5, 0, 2, 4], sparse: true}}
    call: ops.bincount(ids, weights)
    modes: [eager]
    expect: {storage: sparse, dtype: float32, values: [0, 4.5, 0, 2]}
  bincount_by_row:
    call: ops.bincount(ids)
    modes: *plain
    expect: {storage: sparse, dtype: int32, shape: [3, null], values: [[0, 2, 0, 1, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 1]]}
