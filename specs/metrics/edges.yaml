title: A metric is 0 before its first batch, and IoU leaves out class numbers that it has no row for
modes: [eager]
cases:
  MeanSquaredError_before_any_batch:
    call: metrics.MeanSquaredError().result()
    expect: {values: 0}
  MeanAbsoluteError_before_any_batch:
    call: metrics.MeanAbsoluteError().result()
    expect: {values: 0}
  MeanSquaredLogarithmicError_before_any_batch:
    call: metrics.MeanSquaredLogarithmicError().result()
    expect: {values: 0}
  Poisson_before_any_batch:
    call: metrics.Poisson().result()
    expect: {values: 0}
  Hinge_before_any_batch:
    call: metrics.Hinge().result()
    expect: {values: 0}
  SquaredHinge_before_any_batch:
    call: metrics.SquaredHinge().result()
    expect: {values: 0}
  BinaryCrossentropy_before_any_batch:
    call: metrics.BinaryCrossentropy().result()
    expect: {values: 0}
  LogCoshError_before_any_batch:
    call: metrics.LogCoshError().result()
    expect: {values: 0}
  RootMeanSquaredError_before_any_batch:
    call: metrics.RootMeanSquaredError().result()
    expect: {values: 0}
  BinaryAccuracy_before_any_batch:
    call: metrics.BinaryAccuracy().result()
    expect: {values: 0}
  Precision_before_any_batch:
    call: metrics.Precision().result()
    expect: {values: 0}
  Recall_before_any_batch:
    call: metrics.Recall().result()
    expect: {values: 0}
  TruePositives_before_any_batch:
    call: metrics.TruePositives().result()
    expect: {values: 0}
  FalsePositives_before_any_batch:
    call: metrics.FalsePositives().result()
    expect: {values: 0}
  TrueNegatives_before_any_batch:
    call: metrics.TrueNegatives().result()
    expect: {values: 0}
  FalseNegatives_before_any_batch:
    call: metrics.FalseNegatives().result()
    expect: {values: 0}
  AUC_before_any_batch:
    call: metrics.AUC().result()
    expect: {values: 0}
  BinaryIoU_before_any_batch:
    call: metrics.BinaryIoU().result()
    expect: {values: 0}
  Accuracy_before_any_batch:
    call: metrics.Accuracy().result()
    expect: {values: 0}
  CategoricalAccuracy_before_any_batch:
    call: metrics.CategoricalAccuracy().result()
    expect: {values: 0}
  SparseCategoricalAccuracy_before_any_batch:
    call: metrics.SparseCategoricalAccuracy().result()
    expect: {values: 0}
  Sum_before_any_batch:
    call: metrics.Sum().result()
    expect: {values: 0}
  MeanIoU_before_any_batch:
    call: metrics.MeanIoU(3).result()
    expect: {values: 0}
  PrecisionAtRecall_before_any_batch:
    call: metrics.PrecisionAtRecall(0.5).result()
    expect: {values: 0}
  RecallAtPrecision_before_any_batch:
    call: metrics.RecallAtPrecision(0.5).result()
    expect: {values: 0}
  MeanIoU_beyond_the_classes:
    inputs: {y: {values: [0, 1, 1, 0, 255, -1, 1], dtype: int32}, p: {values: [0, 1, 0, 0, 1, 0, 7], dtype: int32}}
    call: metrics.MeanIoU(2)(y, p)
    reference: ref.metrics.iou(y[:4], p[:4], 1, [0, 1])
  IoU_beyond_the_classes:
    inputs: {y: {values: [0, 1, 1, 0, 255, -1, 1], dtype: int32}, p: {values: [0, 1, 0, 0, 1, 0, 7], dtype: int32}}
    call: metrics.IoU(2, [0, 1])(y, p)
    reference: ref.metrics.iou(y[:4], p[:4], 1, [0, 1])
