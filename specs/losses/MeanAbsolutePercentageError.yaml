title: MeanAbsolutePercentageError averages the errors as percentages of the labels
inputs:
  y: {shape: [null, 3, 4], range: [0.5, 2]}
  p: {shape: [null, 3, 4], range: [-2, 2]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.MeanAbsolutePercentageError(reduction=reduction)
call: (losses.mean_absolute_percentage_error(y, p), loss(y, p, w))
reference: ref.losses.with_reduction(100 * np.abs((y - p) / y).mean(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction(100 * np.abs((y - p) / y).mean(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.mean_absolute_percentage_error(y, p)
    reference: 100 * np.abs((y - p) / y).mean(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  negative_labels:
    inputs: {y: {shape: [2, 3, 4], range: [-2, -0.5]}}
  zero_label_divides_by_epsilon:
    inputs: {y: [[0, 2], [0, 4]], p: [[0.5, 2], [0, 3]], w: [1, 2]}
    reference: ref.losses.with_reduction(100 * (np.abs(y - p) / np.maximum(y, 1e-7)).mean(-1), w, reduction)
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.MeanAbsolutePercentageError(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 2], [3, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
