title: CTC is the negative log of the probability that the logits spell the labels, with 0 as blank and padding
since: "3.1"
inputs:
  y: {values: [[1, 2, 1], [2, 2, 0]], dtype: int32}
  p: {shape: [2, 4, 3], range: [-2, 2]}
  w: [0.5, 2]
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.CTC(reduction=reduction)
call: (losses.ctc(y, p), loss(y, p, w))
reference: ref.losses.with_reduction(ref.losses.ctc(y, p, (y != 0).sum(1), [4, 4]), w, reduction)
modes: [eager]
cases:
  weighted:
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  masked_sample:
    inputs: {p: {shape: [2, 4, 3], range: [-2, 2], mask: [false, true]}}
    reference: ref.losses.with_reduction(ref.losses.ctc(y, p, [3, 2], [4, 4]), w, reduction, p_mask)
  nan:
    inputs: {y: {values: [[1], [1]], dtype: int32}, p: [[[0, nan], [1, 2]], [[0, 1], [1, 3]]]}
    reference: ref.losses.with_reduction(ref.losses.ctc(y, p, [1, 1], [2, 2]), w, reduction)
  logits_need_a_time_axis:
    inputs: {p: {shape: [2, 3]}}
    expect: {raises: ValueError}
