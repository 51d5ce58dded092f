title: Samples of the ignored class do not lower the SparseCategoricalCrossentropy metric
inputs:
  labels: {values: [0, 255], dtype: int32}
  p: [[0.5, 0.5], [0.5, 0.5]]
call: metrics.SparseCategoricalCrossentropy(ignore_class=255)(labels, p)
reference: np.log(2)
modes: [eager]
known:
  - fails: values
    because: Mean reads the mask of its values only when it has sample weights, so without them each ignored sample counts as a loss of 0.
    cause: mean-metric-counts-ignored-class
    severity: serious
    owner: keras
    issue: https://github.com/keras-team/keras/pull/21569
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [0.3465736]}
