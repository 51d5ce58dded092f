title: MeanIoU gives 5/21 for the weighted example in its own documentation
inputs:
  labels: {values: [0, 0, 1, 1], dtype: int32}
  predictions: {values: [0, 1, 0, 1], dtype: int32}
  w: [0.3, 0.3, 0.3, 0.1]
call: metrics.MeanIoU(num_classes=2)(labels, predictions, w)
reference: 5 / 21
modes: [eager]
known:
  - fails: values
    because: The confusion matrix is of integers by default and the weights are cast to it, so every weight below 1 becomes 0.
    cause: iou-truncates-weights
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "0", gives: [0]}
