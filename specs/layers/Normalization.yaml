title: Normalization shifts and scales each feature by a mean and variance, given or adapted
inputs:
  x: {shape: [null, 3, 4]}
params:
  options: {mean: [1, -2, 0, 0.5], variance: [4, 1, 0.25, 9]}
layers:
  norm: layers.Normalization(**options)
call: norm(x)
reference: (x - options["mean"]) / np.sqrt(options["variance"])
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  inverted_on_another_axis:
    params: {options: {axis: 1, mean: [1, 2, 3], variance: [4, 1, 9], invert: True}}
    reference: x * [[2], [1], [3]] + [[1], [2], [3]]
  adapted:
    matrix: {axis: [-1, None, (1, 2)]}
    inputs: {x: {shape: [6, 3, 4]}}
    layers:
      norm: layers.Normalization(axis=axis)
      adapted: "[norm.adapt(ops.convert_to_numpy(x)), norm][1]"
    call: adapted(x)
    reference: "scipy.stats.zscore(x, axis={-1: (0, 1), None: None, (1, 2): 0}[axis])"
  nan:
    inputs: {x: [[nan, inf, 1, 2]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  mean_without_variance:
    params: {options: {mean: 1}}
    expect: {raises: ValueError}
