title: Tversky is the Dice loss with false positives weighted by alpha and false negatives by beta
since: "3.3"
inputs:
  y: {shape: [null, 3, 4], dtype: int32, range: [0, 1]}
  p: {shape: [null, 3, 4], range: [0.1, 0.9]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size, args: {axis: -1}}
layers:
  loss: losses.Tversky(reduction=reduction, **args)
call: (losses.tversky(y, p, **args), loss(y, p, w))
reference: ref.losses.with_reduction(ref.losses.tversky(y, p, **args), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}}
    params: {args: {alpha: 0.2, beta: 0.9, axis: -1}}
    reference: ref.losses.with_reduction(ref.losses.tversky(y, p, **args), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.tversky(y, p, **args)
    reference: ref.losses.tversky(y, p, **args)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  restored_from_config:
    params: {args: {alpha: 0.2, beta: 0.9, axis: -1}, reduction: sum}
    layers: {loss: "losses.deserialize(losses.serialize(losses.Tversky(reduction=reduction, **args)))"}
  whole_batch_by_default:
    params: {args: {}}
    call: (losses.tversky(y, p), loss(y, p))
    reference: (ref.losses.tversky(y, p), ref.losses.tversky(y, p))
  tuple_axis:
    inputs: {w: [1, 2]}
    params: {args: {axis: (1, 2)}}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.Tversky(dtype=dtype, **args)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
