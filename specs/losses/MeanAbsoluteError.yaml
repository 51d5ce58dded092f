title: MeanAbsoluteError averages the absolute errors over the last axis
inputs:
  y: {shape: [null, 3, 4], range: [-2, 2]}
  p: {shape: [null, 3, 4], range: [-2, 2]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.MeanAbsoluteError(reduction=reduction)
call: (losses.mean_absolute_error(y, p), loss(y, p, w))
reference: ref.losses.with_reduction(np.abs(y - p).mean(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction(np.abs(y - p).mean(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.mean_absolute_error(y, p)
    reference: np.abs(y - p).mean(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  labels_without_the_last_axis:
    inputs: {y: [1, 2, 4], p: [[1.5], [2], [1]], w: [1, 2, 3]}
    reference: ref.losses.with_reduction(np.abs(y - p[:, 0]), w, reduction)
  infinity:
    inputs: {y: [[1, 2], [3, 4]], p: [[-inf, 2], [1, 1]], w: [1, 2]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.MeanAbsoluteError(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
