title: LogCosh averages log(cosh(error)) over the last axis
inputs:
  y: {shape: [null, 3, 4], range: [-2, 2]}
  p: {shape: [null, 3, 4], range: [-2, 2]}
  w: {shape: [null, 3], range: [0.5, 2]}
params: {reduction: sum_over_batch_size}
layers:
  loss: losses.LogCosh(reduction=reduction)
call: (losses.log_cosh(y, p), loss(y, p, w))
reference: ref.losses.with_reduction(np.log(np.cosh(p - y)).mean(-1), w, reduction)
modes: [eager]
cases:
  weighted_and_masked:
    inputs: {p: {shape: [null, 3, 4], range: [-2, 2], mask: [[true, true, false], [true, false, false]]}}
    reference: ref.losses.with_reduction(np.log(np.cosh(p - y)).mean(-1), w, reduction, p_mask)
    modes: [eager, jit, grad]
    expect: {dtype: float32, grad: {p: numeric}}
  reductions:
    matrix: {reduction: [sum, mean_with_sample_weight, none]}
  unknown_batch:
    call: losses.log_cosh(y, p)
    reference: np.log(np.cosh(p - y)).mean(-1)
    modes: [eager, symbolic, traced]
    expect: {shape: [null, 3], dtype: float32}
  large_errors_do_not_overflow:
    inputs: {y: [[0, 0], [0, 0]], p: [[200, 100], [-300, -400]], w: [1, 2]}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    layers: {loss: "losses.LogCosh(dtype=dtype)"}
    # Every step rounds, and bfloat16 keeps only 8 bits.
    expect: {dtype: dtype, tolerance: {rtol: 0.03, atol: 0.01}}
  nan:
    inputs: {y: [[1, 0], [0, 1]], p: [[nan, 0.5], [0.25, 0.75]], w: [1, 2]}
