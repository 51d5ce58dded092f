title: CategoricalGeneralizedCrossEntropy is (1 - p ** q) / q, for the probability p of the true class
since: "3.10"
inputs:
  y: {values: [[1, 3, 0], [2, 1, 3]], shape: [null, 3], dtype: int32}
  p: {shape: [null, 3, 4], range: [0.1, 0.9]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size, q: 0.5}
layers:
  loss: losses.CategoricalGeneralizedCrossEntropy(reduction=reduction, q=q)
call: (losses.categorical_generalized_cross_entropy(y, p, q=q), loss(y, p, w))
reference: ref.losses.with_reduction((1 - np.take_along_axis(p, y[..., None], -1)[..., 0] ** q) / q, w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}}
    params: {q: 0.7}
    reference: ref.losses.with_reduction((1 - np.take_along_axis(p, y[..., None], -1)[..., 0] ** q) / q, w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.categorical_generalized_cross_entropy(y, p, q=q)
    reference: (1 - np.take_along_axis(p, y[..., None], -1)[..., 0] ** q) / q
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  restored_from_config:
    params: {q: 0.7, reduction: sum}
    layers: {loss: "losses.deserialize(losses.serialize(losses.CategoricalGeneralizedCrossEntropy(reduction=reduction, q=q)))"}
  labels_with_a_last_axis_of_one:
    inputs: {y: {values: [[2], [0]], dtype: int32}, p: [[0.1, 0.3, 0.6], [0.2, 0.7, 0.1]], w: [1, 2]}
    reference: ref.losses.with_reduction((1 - np.array([0.6, 0.2]) ** q) / q, w, reduction)
  q_must_be_below_one:
    params: {q: 1.0}
    expect: {raises: ValueError}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.CategoricalGeneralizedCrossEntropy(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: {values: [0, 1], dtype: int32}, p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
