title: meshgrid takes vectors of different dtypes
inputs:
  x: {values: [0, 1, 2], dtype: int32}
  y: [0.5, 1.5]
call: ops.meshgrid(x, y)
reference: np.meshgrid(x, y)
modes: [eager]
