title: A symbolic meshgrid gives each grid the dtype of its vector
inputs:
  rows: {values: [0, 1], dtype: int32}
  columns: {values: [0, 1, 2], dtype: int32}
call: ops.meshgrid(rows, columns, indexing="ij")
reference: np.meshgrid(rows, columns, indexing="ij")
expect: {dtype: int32}
modes: [eager, symbolic]
