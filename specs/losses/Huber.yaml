title: Huber is quadratic within delta and linear beyond it
inputs:
  y: {shape: [null, 3, 4], range: [-2, 2]}
  p: {shape: [null, 3, 4], range: [-2, 2]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size, args: {}}
layers:
  loss: losses.Huber(reduction=reduction, **args)
call: (losses.huber(y, p, **args), loss(y, p, w))
reference: ref.losses.with_reduction(scipy.special.huber(args.get("delta", 1), y - p).mean(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    params: {args: {delta: 0.5}}
    reference: ref.losses.with_reduction(scipy.special.huber(args.get("delta", 1), y - p).mean(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.huber(y, p, **args)
    reference: scipy.special.huber(args.get("delta", 1), y - p).mean(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  restored_from_config:
    params: {args: {delta: 0.5}, reduction: sum}
    layers: {loss: "losses.deserialize(losses.serialize(losses.Huber(reduction=reduction, **args)))"}
  infinity:
    inputs: {y: [[1, 2], [3, 4]], p: [[-inf, 2], [2, 1e30]], w: [1, 2]}
  delta_must_be_positive:
    params: {args: {delta: -1.0}}
    expect: {raises: ValueError}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.Huber(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
