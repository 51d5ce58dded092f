title: A loss takes labels as integers or booleans, and as a column or a vector
inputs:
  y: [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, 1, 0]]
  p: [[0.2, 0.7, 0.1], [0.3, 0.1, 0.6], [0.15, 0.3, 0.55], [0.6, 0.25, 0.15]]
matrix: {labels: [int32, bool]}
expect: {dtype: float32}
modes: [eager]
cases:
  MeanSquaredError:
    call: losses.MeanSquaredError()(ops.cast(y, labels), p)
    reference: np.mean((y - p) ** 2)
  MeanAbsoluteError:
    call: losses.MeanAbsoluteError()(ops.cast(y, labels), p)
    reference: np.mean(np.abs(y - p))
  MeanSquaredLogarithmicError:
    call: losses.MeanSquaredLogarithmicError()(ops.cast(y, labels), p)
    reference: np.mean((np.log1p(y) - np.log1p(p)) ** 2)
  Huber:
    call: losses.Huber()(ops.cast(y, labels), p)
    reference: np.mean((y - p) ** 2 / 2)
  LogCosh:
    call: losses.LogCosh()(ops.cast(y, labels), p)
    reference: np.mean(np.log(np.cosh(y - p)))
  Poisson:
    call: losses.Poisson()(ops.cast(y, labels), p)
    reference: np.mean(p - y * np.log(p))
  Hinge:
    call: losses.Hinge()(ops.cast(y, labels), p)
    reference: np.mean(1 - (2 * y - 1) * p)
  SquaredHinge:
    call: losses.SquaredHinge()(ops.cast(y, labels), p)
    reference: np.mean((1 - (2 * y - 1) * p) ** 2)
  BinaryCrossentropy:
    call: losses.BinaryCrossentropy()(ops.cast(y, labels), p)
    reference: np.mean(-np.log(np.where(y, p, 1 - p)))
  BinaryFocalCrossentropy:
    call: losses.BinaryFocalCrossentropy()(ops.cast(y, labels), p)
    reference: np.mean(-np.where(y, 1 - p, p) ** 2 * np.log(np.where(y, p, 1 - p)))
  CategoricalCrossentropy:
    call: losses.CategoricalCrossentropy()(ops.cast(y, labels), p)
    reference: "-np.log(p[y == 1]).mean()"
  CategoricalFocalCrossentropy:
    call: losses.CategoricalFocalCrossentropy()(ops.cast(y, labels), p)
    reference: np.mean(-0.25 * (1 - p[y == 1]) ** 2 * np.log(p[y == 1]))
  CategoricalHinge:
    call: losses.CategoricalHinge()(ops.cast(y, labels), p)
    reference: np.mean(((1 - y) * p).max(-1) - p[y == 1] + 1)
  CosineSimilarity:
    call: losses.CosineSimilarity()(ops.cast(y, labels), p)
    reference: "-ref.losses.cosine(y, p).mean()"
  Dice:
    call: losses.Dice()(ops.cast(y, labels), p)
    reference: "1 - 2 * (y * p).sum() / (y + p).sum()"
  Tversky:
    call: losses.Tversky()(ops.cast(y, labels), p)
    reference: "1 - 2 * (y * p).sum() / (y + p).sum()"
  MeanSquaredError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.MeanSquaredError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((y - p) ** 2)
  MeanAbsoluteError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.MeanAbsoluteError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(np.abs(y - p))
  MeanSquaredLogarithmicError_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.MeanSquaredLogarithmicError()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((np.log1p(y) - np.log1p(p)) ** 2)
  Huber_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.Huber()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((y - p) ** 2 / 2)
  LogCosh_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.LogCosh()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(np.log(np.cosh(y - p)))
  Poisson_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.Poisson()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(p - y * np.log(p))
  Hinge_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.Hinge()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(1 - (2 * y - 1) * p)
  SquaredHinge_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.SquaredHinge()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean((1 - (2 * y - 1) * p) ** 2)
  BinaryCrossentropy_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.BinaryCrossentropy()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(-np.log(np.where(y, p, 1 - p)))
  BinaryFocalCrossentropy_of_a_column:
    inputs: {y: [0, 1, 0, 1], p: [0.2, 0.3, 0.9, 0.6]}
    matrix: {column: [labels, predictions]}
    call: losses.BinaryFocalCrossentropy()(*((y[:, None], p) if column == "labels" else (y, p[:, None])))
    reference: np.mean(-np.where(y, 1 - p, p) ** 2 * np.log(np.where(y, p, 1 - p)))
