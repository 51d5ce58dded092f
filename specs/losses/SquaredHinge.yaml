title: SquaredHinge averages the square of max(1 - label * prediction, 0), reading a label of 0 as -1
inputs:
  y: {shape: [null, 3, 4], dtype: int32, range: [0, 1]}
  p: {shape: [null, 3, 4], range: [-2, 2]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.SquaredHinge(reduction=reduction)
call: (losses.squared_hinge(y, p), loss(y, p, w))
reference: ref.losses.with_reduction((np.maximum(1 - np.where(y > 0, p, -p), 0) ** 2).mean(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction((np.maximum(1 - np.where(y > 0, p, -p), 0) ** 2).mean(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.squared_hinge(y, p)
    reference: (np.maximum(1 - np.where(y > 0, p, -p), 0) ** 2).mean(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  signed_labels:
    inputs: {y: [[-1, 1, 1], [1, -1, -1]], p: [[0.5, 2, -1], [0.25, -3, 1.5]], w: [1, 2]}
    also: [jit]
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.SquaredHinge(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
