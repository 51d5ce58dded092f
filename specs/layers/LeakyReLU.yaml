title: LeakyReLU scales negative inputs by its slope, 0.3 by default
inputs:
  x: [[-2, -0.25, 0.25, 3]]
layers:
  leaky: layers.LeakyReLU()
call: leaky(x)
reference: np.where(x < 0, 0.3 * x, x)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32}
  slope_above_one:
    layers: {leaky: layers.LeakyReLU(negative_slope=1.5)}
    reference: np.where(x < 0, 1.5 * x, x)
    also: [grad]
    expect: {grad: {x: numeric}}
  edges:
    inputs: {x: [[nan, inf, -inf]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  negative_slope:
    layers: {leaky: layers.LeakyReLU(-0.1)}
    expect: {raises: ValueError}
