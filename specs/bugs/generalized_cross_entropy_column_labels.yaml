title: Generalized cross-entropy gives one loss for each sample when the labels are a column
inputs:
  labels: {values: [[0], [1]], dtype: int32}
  p: [[1, 0], [0, 1]]
call: losses.CategoricalGeneralizedCrossEntropy()(labels, p)
modes: [eager]
expect: {values: 0}
known:
  - fails: values
    because: The documented `[batch_size, 1]` labels are not squeezed, so every label is scored against every sample's prediction.
    cause: generalized-cross-entropy-broadcasts-column-labels
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [1]}
