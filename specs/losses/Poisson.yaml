title: Poisson averages prediction - label * log(prediction) over the last axis
inputs:
  y: {shape: [null, 3, 4], dtype: int32, range: [0, 2]}
  p: {shape: [null, 3, 4], range: [0.5, 3]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.Poisson(reduction=reduction)
call: (losses.poisson(y, p), loss(y, p, w))
reference: ref.losses.with_reduction((p - scipy.special.xlogy(y, p)).mean(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [0.5, 3], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction((p - scipy.special.xlogy(y, p)).mean(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.poisson(y, p)
    reference: (p - scipy.special.xlogy(y, p)).mean(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  zero_rate_for_a_zero_count:
    inputs: {y: [[0, 2], [0, 0]], p: [[0, 1.5], [0, 0]], w: [1, 2]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.Poisson(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
