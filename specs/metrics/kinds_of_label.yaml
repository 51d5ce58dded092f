title: A metric takes labels as integers, booleans or lists, and as a column or a vector
inputs:
  y: [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, 1, 0]]
  p: [[0.2, 0.7, 0.1], [0.3, 0.1, 0.6], [0.15, 0.3, 0.55], [0.6, 0.25, 0.15]]
matrix: {labels: [int32, bool, list]}
modes: [eager]
cases:
  MeanSquaredError:
    call: metrics.MeanSquaredError()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean((y - p) ** 2)
  MeanAbsoluteError:
    call: metrics.MeanAbsoluteError()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(np.abs(y - p))
  MeanSquaredLogarithmicError:
    call: metrics.MeanSquaredLogarithmicError()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean((np.log1p(y) - np.log1p(p)) ** 2)
  Poisson:
    call: metrics.Poisson()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(p - y * np.log(p))
  Hinge:
    call: metrics.Hinge()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(1 - (2 * y - 1) * p)
  SquaredHinge:
    call: metrics.SquaredHinge()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean((1 - (2 * y - 1) * p) ** 2)
  BinaryCrossentropy:
    call: metrics.BinaryCrossentropy()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(-np.log(np.where(y, p, 1 - p)))
  LogCoshError:
    call: metrics.LogCoshError()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(np.log(np.cosh(y - p)))
  RootMeanSquaredError:
    call: metrics.RootMeanSquaredError()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.sqrt(np.mean((y - p) ** 2))
  BinaryAccuracy:
    call: metrics.BinaryAccuracy()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean((p > 0.5) == y)
  Precision:
    call: metrics.Precision()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.confusion(y, p)["precision"]
  Recall:
    call: metrics.Recall()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.confusion(y, p)["recall"]
  TruePositives:
    call: metrics.TruePositives()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.confusion(y, p)["tp"]
  FalsePositives:
    call: metrics.FalsePositives()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.confusion(y, p)["fp"]
  TrueNegatives:
    call: metrics.TrueNegatives()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.sum((p <= 0.5) & (y == 0))
  FalseNegatives:
    call: metrics.FalseNegatives()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.sum((p <= 0.5) & (y == 1))
  AUC:
    call: metrics.AUC()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.auc(y, p)
  BinaryIoU:
    call: metrics.BinaryIoU()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.iou(y, p >= 0.5, 1, [0, 1])
  CategoricalCrossentropy:
    call: metrics.CategoricalCrossentropy()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: "-np.log(p[y == 1]).mean()"
  CategoricalHinge:
    call: metrics.CategoricalHinge()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(((1 - y) * p).max(-1) - p[y == 1] + 1)
  CosineSimilarity:
    call: metrics.CosineSimilarity()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.losses.cosine(y, p).mean()
  CategoricalAccuracy:
    call: metrics.CategoricalAccuracy()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(y.argmax(1) == p.argmax(1))
  TopKCategoricalAccuracy:
    call: metrics.TopKCategoricalAccuracy(1)(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: np.mean(y.argmax(1) == p.argmax(1))
  F1Score:
    call: metrics.F1Score()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.f_score(y, p)
  FBetaScore:
    call: metrics.FBetaScore()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.f_score(y, p)
  R2Score:
    call: metrics.R2Score()(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.r2(y, p)
  OneHotMeanIoU:
    call: metrics.OneHotMeanIoU(3)(ops.convert_to_numpy(y).tolist() if labels == "list" else ops.cast(y, labels), p)
    reference: ref.metrics.iou(y.argmax(1), p.argmax(1), 1, [0, 1, 2])
  MeanSquaredError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.MeanSquaredError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((y - p) ** 2)
  MeanAbsoluteError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.MeanAbsoluteError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(np.abs(y - p))
  MeanSquaredLogarithmicError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.MeanSquaredLogarithmicError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((np.log1p(y) - np.log1p(p)) ** 2)
  Poisson_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.7]}
    matrix: {column: [labels, predictions]}
    call: metrics.Poisson()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(p - y * np.log(p))
  Hinge_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.Hinge()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(1 - (2 * y - 1) * p)
  SquaredHinge_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.SquaredHinge()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((1 - (2 * y - 1) * p) ** 2)
  BinaryCrossentropy_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.BinaryCrossentropy()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(-np.log(np.where(y, p, 1 - p)))
  LogCoshError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.LogCoshError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(np.log(np.cosh(y - p)))
  RootMeanSquaredError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.RootMeanSquaredError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.sqrt(np.mean((y - p) ** 2))
  BinaryAccuracy_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.BinaryAccuracy()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((p > 0.5) == y)
  Precision_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.Precision()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: ref.metrics.confusion(y, p)["precision"]
  Recall_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.Recall()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: ref.metrics.confusion(y, p)["recall"]
  TruePositives_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.TruePositives()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: ref.metrics.confusion(y, p)["tp"]
  FalsePositives_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.FalsePositives()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: ref.metrics.confusion(y, p)["fp"]
  TrueNegatives_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.TrueNegatives()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.sum((p <= 0.5) & (y == 0))
  FalseNegatives_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.FalseNegatives()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.sum((p <= 0.5) & (y == 1))
  AUC_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.AUC()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: ref.metrics.auc(y, p)
  BinaryIoU_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.BinaryIoU()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: ref.metrics.iou(y, p >= 0.5, 1, [0, 1])
  R2Score_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: metrics.R2Score()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: ref.metrics.r2(y[:, None], p[:, None])
  Accuracy_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0, 1, 1, 1]}
    matrix: {column: [labels, predictions]}
    call: metrics.Accuracy()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(y == p)
  SparseCategoricalAccuracy:
    inputs: {y: {values: [1, 0, 2, 2], dtype: int32}}
    matrix: {shape: [(4,), (4, 1)], labels: [float32, uint8]}
    call: metrics.SparseCategoricalAccuracy()(ops.cast(ops.reshape(y, shape), labels), p)
    reference: np.mean(y == p.argmax(1))
  SparseTopKCategoricalAccuracy:
    inputs: {y: {values: [1, 0, 2, 2], dtype: int32}}
    matrix: {shape: [(4,), (4, 1)], labels: [float32, uint8]}
    call: metrics.SparseTopKCategoricalAccuracy(2)(ops.cast(ops.reshape(y, shape), labels), p)
    reference: ref.metrics.in_top_k(y, p, 2).mean()
  SparseCategoricalCrossentropy:
    inputs: {y: {values: [1, 0, 2, 2], dtype: int32}}
    matrix: {shape: [(4,), (4, 1)], labels: [float32, uint8]}
    call: metrics.SparseCategoricalCrossentropy()(ops.cast(ops.reshape(y, shape), labels), p)
    reference: ref.losses.sparse(y, p).mean()
  MeanIoU:
    inputs: {y: {values: [1, 0, 2, 2], dtype: int32}}
    matrix: {shape: [(4,), (4, 1)], labels: [float32, uint8]}
    call: metrics.MeanIoU(3, sparse_y_pred=False)(ops.cast(ops.reshape(y, shape), labels), p)
    reference: ref.metrics.iou(y, p.argmax(1), 1, [0, 1, 2])
