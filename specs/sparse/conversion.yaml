title: Conversion keeps a tensor sparse or ragged, unless it is asked not to
inputs:
  x: {values: [[1, 0, -2, 0], [0, 0, 0, 0], [-3, 4, 0, 0.5]], sparse: true}
  rows: {shape: [3, 3], ragged: [3, 0, 1]}
cases:
  kept:
    call: (ops.convert_to_tensor(x), ops.convert_to_tensor(x, sparse=True), ops.convert_to_tensor(x, "float16"))
    reference: (x, x, x)
    expect: {storage: sparse, outputs: [{dtype: float32}, {dtype: float32}, {dtype: float16}]}
  made_dense:
    call: ops.convert_to_tensor(x, sparse=False)
    reference: x
    expect: {storage: dense, grad: {x: numeric}}
  cast:
    call: ops.cast(x, "int32")
    reference: x.astype(int)
    expect: {storage: sparse, dtype: int32}
  to_numpy:
    call: ops.convert_to_numpy(x)
    reference: x
    modes: [eager]
    expect: {storage: dense}
  booleans_made_dense:
    call: ops.convert_to_tensor(ops.signbit(x), sparse=False)
    reference: x < 0
    modes: [eager, symbolic]
    expect: {storage: dense, dtype: bool}
  ragged_kept:
    call: (ops.convert_to_tensor(rows), ops.convert_to_tensor(rows, ragged=True))
    reference: (rows, rows)
    modes: &plain [eager, symbolic]
    expect: {storage: ragged}
  ragged_made_dense:
    call: ops.convert_to_tensor(rows, ragged=False)
    reference: rows
    modes: *plain
    also: [grad]
    expect: {storage: dense, grad: {rows: numeric}}
    except: [xla_lacks_sparse_kernels]
  ragged_cast:
    call: ops.cast(rows, "float16")
    reference: rows
    modes: *plain
    expect: {storage: ragged, dtype: float16}
