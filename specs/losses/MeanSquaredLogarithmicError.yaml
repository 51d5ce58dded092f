title: MeanSquaredLogarithmicError averages the squared differences of log(1 + x)
inputs:
  y: {shape: [null, 3, 4], range: [0.1, 5]}
  p: {shape: [null, 3, 4], range: [0.1, 5]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.MeanSquaredLogarithmicError(reduction=reduction)
call: (losses.mean_squared_logarithmic_error(y, p), loss(y, p, w))
reference: ref.losses.with_reduction(((np.log1p(y) - np.log1p(p)) ** 2).mean(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [0.1, 5], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction(((np.log1p(y) - np.log1p(p)) ** 2).mean(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.mean_squared_logarithmic_error(y, p)
    reference: ((np.log1p(y) - np.log1p(p)) ** 2).mean(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  negatives_count_as_zero:
    inputs: {y: [[-3, 2], [1, 0]], p: [[1, -0.5], [-2, 3]], w: [1, 2]}
    reference: ref.losses.with_reduction(((np.log1p(y.clip(0)) - np.log1p(p.clip(0))) ** 2).mean(-1), w, reduction)
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.MeanSquaredLogarithmicError(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
