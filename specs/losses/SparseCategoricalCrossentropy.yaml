title: SparseCategoricalCrossentropy is the negative log-likelihood of class numbers
inputs:
  y: {values: [[1, 3, 0], [2, 1, 3]], shape: [null, 3], dtype: int32}
  p: {shape: [null, 3, 4], range: [0.1, 0.9]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size, args: {}}
layers:
  loss: losses.SparseCategoricalCrossentropy(reduction=reduction, **args)
call: (losses.sparse_categorical_crossentropy(y, p, **args), loss(y, p, w))
reference: ref.losses.with_reduction(ref.losses.sparse(y, p, **args), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [0.1, 0.9], mask: [[true, true, false], [true, false, false]]}}
    params: {args: {from_logits: True, label_smoothing: 0.2}}
    reference: ref.losses.with_reduction(ref.losses.sparse(y, p, **args), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.sparse_categorical_crossentropy(y, p, **args)
    reference: ref.losses.sparse(y, p, **args)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  restored_from_config:
    params: {args: {from_logits: True, label_smoothing: 0.2}, reduction: sum}
    layers: {loss: "losses.deserialize(losses.serialize(losses.SparseCategoricalCrossentropy(reduction=reduction, **args)))"}
  axis:
    inputs: {y: {values: [[1, 2, 0, 2], [2, 1, 0, 0]], dtype: int32}, w: {shape: [2, 4], range: [0.5, 2]}}
    params: {args: {axis: 1}}
    except: [tensorflow_needs_classes_last]
  ignore_class:
    inputs: {y: {values: [[1, 255, 0], [255, 1, 3]], dtype: int32}}
    params: {args: {ignore_class: 255}}
    reference: ref.losses.with_reduction(ref.losses.sparse(y, p, **args), w, reduction, y != 255)
    modes: [eager, jit, grad]
    expect: {grad: {p: numeric}}
  labels_with_a_last_axis_of_one:
    inputs: {y: {shape: [2, 3, 1], dtype: int32, range: [0, 3]}}
  extreme_logits:
    inputs: {y: [0, 0], p: [[-40, 30], [40, -30]], w: [1, 2]}
    params: {args: {from_logits: True}}
  many_classes_in_bfloat16:
    inputs: {y: {values: [257], dtype: int32}}
    layers: {loss: "losses.SparseCategoricalCrossentropy(from_logits=True, dtype='bfloat16')"}
    call: loss(y, 64 * ops.one_hot([257], 300))
    expect: {values: 0}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.SparseCategoricalCrossentropy(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [0, 1], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
