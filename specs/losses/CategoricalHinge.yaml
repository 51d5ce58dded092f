title: CategoricalHinge is how far the true class falls short of leading the others by 1
inputs:
  y: {values: [[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]], [[0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1]]], shape: [null, 3, 4]}
  p: {shape: [null, 3, 4], range: [-2, 2]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.CategoricalHinge(reduction=reduction)
call: (losses.categorical_hinge(y, p), loss(y, p, w))
reference: ref.losses.with_reduction(np.maximum(((1 - y) * p).max(-1) - (y * p).sum(-1) + 1, 0), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction(np.maximum(((1 - y) * p).max(-1) - (y * p).sum(-1) + 1, 0), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.categorical_hinge(y, p)
    reference: np.maximum(((1 - y) * p).max(-1) - (y * p).sum(-1) + 1, 0)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  wide_margin_costs_nothing:
    inputs: {y: [[0, 1, 0], [1, 0, 0]], p: [[0.5, 2, -1], [0.25, 3, 1.5]], w: [1, 2]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.CategoricalHinge(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
