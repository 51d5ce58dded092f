title: batch_normalization standardises by the given statistics, then scales and shifts
inputs:
  x: {shape: [null, 3, 4]}
  mean: {shape: [4]}
  variance: {shape: [4], range: [0.5, 2]}
call: ops.batch_normalization(x, mean, variance, -1)
reference: (x - mean) / np.sqrt(variance + 1e-3)
cases:
  every_argument:
    inputs: {x: {shape: [null, 4, 3]}, offset: {shape: [4]}, scale: {shape: [4]}}
    call: ops.batch_normalization(x, mean, variance, 1, offset=offset, scale=scale, epsilon=0.1)
    reference: ((x.swapaxes(1, 2) - mean) / np.sqrt(variance + 0.1) * scale + offset).swapaxes(1, 2)
    expect:
      shape: [null, 4, 3]
      dtype: float32
      grad: {x: numeric, mean: numeric, variance: numeric, offset: numeric, scale: numeric}
  defaults: {}
  statistics_as_lists:
    call: ops.batch_normalization(x, [0.0, 1.0, 2.0, 3.0], [4.0, 3.0, 2.0, 1.0], -1)
    reference: (x - [0, 1, 2, 3]) / np.sqrt(np.array([4, 3, 2, 1]) + 1e-3)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_infinity_and_no_variance:
    inputs: {x: [[nan, inf, 1, 2]], mean: [1, 1, 0, 0], variance: [1, 1, 0, nan]}
  statistics_must_fit_the_axis:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size|vector of length"}}
