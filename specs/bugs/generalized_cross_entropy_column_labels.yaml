title: Generalized cross-entropy gives one loss for each sample when the labels are a column
inputs:
  labels: {values: [[0], [1]], dtype: int32}
  p: [[1, 0], [0, 1]]
call: losses.CategoricalGeneralizedCrossEntropy()(labels, p)
modes: [eager]
expect: {values: 0}
