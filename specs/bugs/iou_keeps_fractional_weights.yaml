title: MeanIoU gives 5/21 for the weighted example in its own documentation
inputs:
  labels: {values: [0, 0, 1, 1], dtype: int32}
  predictions: {values: [0, 1, 0, 1], dtype: int32}
  w: [0.3, 0.3, 0.3, 0.1]
call: metrics.MeanIoU(num_classes=2)(labels, predictions, w)
reference: 5 / 21
modes: [eager]
