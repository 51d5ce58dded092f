title: CosineSimilarity is minus the cosine of the angle between label and prediction
inputs:
  y: {shape: [null, 3, 4], range: [-2, 2]}
  p: {shape: [null, 3, 4], range: [-2, 2]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size, args: {}}
layers:
  loss: losses.CosineSimilarity(reduction=reduction, **args)
call: (losses.cosine_similarity(y, p, **args), loss(y, p, w))
reference: ref.losses.with_reduction(-ref.losses.cosine(y, p, **args), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction(-ref.losses.cosine(y, p, **args), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.cosine_similarity(y, p, **args)
    reference: -ref.losses.cosine(y, p, **args)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  restored_from_config:
    inputs: {w: {shape: [2, 4], range: [0.5, 2]}}
    params: {args: {axis: 1}, reduction: sum}
    layers: {loss: "losses.deserialize(losses.serialize(losses.CosineSimilarity(reduction=reduction, **args)))"}
  axis:
    inputs: {w: {shape: [2, 4], range: [0.5, 2]}}
    params: {args: {axis: 1}}
  zero_vector:
    inputs: {y: [[0, 0], [3, 4]], p: [[1, 2], [0, 0]], w: [1, 2]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.CosineSimilarity(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
