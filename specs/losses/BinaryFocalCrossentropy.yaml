title: BinaryFocalCrossentropy scales binary cross-entropy by the chance of the wrong label, to the power gamma
inputs:
  y: {shape: [null, 3, 4], dtype: int32, range: [0, 1]}
  p: {shape: [null, 3, 4], range: [0.1, 0.9]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size, args: {}, defaults: {gamma: 2}}
layers:
  loss: losses.BinaryFocalCrossentropy(reduction=reduction, **args)
call: (losses.binary_focal_crossentropy(y, p, **args), loss(y, p, w))
reference: ref.losses.with_reduction(ref.losses.binary(y, p, **(defaults | args)), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}}
    params: {args: {apply_class_balancing: True, alpha: 0.6, gamma: 1.5, from_logits: True, label_smoothing: 0.2}}
    reference: ref.losses.with_reduction(ref.losses.binary(y, p, **(defaults | args)), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.binary_focal_crossentropy(y, p, **args)
    reference: ref.losses.binary(y, p, **(defaults | args))
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  arguments:
    matrix:
      args: [{apply_class_balancing: True}, {alpha: 0.6}]
  restored_from_config:
    params: {args: {apply_class_balancing: True, alpha: 0.6, gamma: 1.5, from_logits: True, label_smoothing: 0.2}, reduction: sum}
    layers: {loss: "losses.deserialize(losses.serialize(losses.BinaryFocalCrossentropy(reduction=reduction, **args)))"}
  axis:
    inputs: {w: {shape: [2, 4], range: [0.5, 2]}}
    params: {args: {axis: 1}}
  extreme_logits:
    inputs: {y: [[1, 0], [1, 0]], p: [[-40, 30], [40, -30]], w: [1, 2]}
    params: {args: {from_logits: True, gamma: 0.0}}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.BinaryFocalCrossentropy(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
