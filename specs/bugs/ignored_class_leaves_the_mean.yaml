title: Samples of the ignored class do not lower the SparseCategoricalCrossentropy metric
inputs:
  labels: {values: [0, 255], dtype: int32}
  p: [[0.5, 0.5], [0.5, 0.5]]
call: metrics.SparseCategoricalCrossentropy(ignore_class=255)(labels, p)
reference: np.log(2)
modes: [eager]
