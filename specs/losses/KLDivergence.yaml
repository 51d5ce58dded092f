title: KLDivergence sums label * log(label / prediction) over the last axis
inputs:
  y: {shape: [null, 3, 4], range: [0.1, 0.4]}
  p: {shape: [null, 3, 4], range: [0.1, 0.4]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.KLDivergence(reduction=reduction)
call: (losses.kl_divergence(y, p), loss(y, p, w))
reference: ref.losses.with_reduction(scipy.special.rel_entr(y, p).sum(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [0.1, 0.4], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction(scipy.special.rel_entr(y, p).sum(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.kl_divergence(y, p)
    reference: scipy.special.rel_entr(y, p).sum(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  clips_to_one:
    inputs: {y: [[1.5, 0.5], [0.25, 0.75]], p: [[0.5, 0.25], [3, 0.5]], w: [1, 2]}
    reference: ref.losses.with_reduction(scipy.special.rel_entr(y.clip(0, 1), p.clip(0, 1)).sum(-1), w, reduction)
  zero_label_adds_nothing:
    inputs: {y: [[0, 1], [1, 0]], p: [[0.5, 0.5], [0.25, 0]], w: [1, 2]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.KLDivergence(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[0.5, 0.5], [0.5, 0.5]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
