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
    known:
      - when: {backend: numpy, mode: eager}
        fails: values
        because: The backend takes max(x, slope * x), which picks the wrong side for a slope above 1.
        cause: numpy-leaky-relu-slope-above-one
        severity: edge
        owner: keras
  edges:
    inputs: {x: [[nan, inf, -inf]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  negative_slope:
    layers: {leaky: layers.LeakyReLU(-0.1)}
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "slope_above_one", targets: [numpy], modes: [eager], of: "values: output 0", says: "float32", at: "0-3", gives: [-2, -0.25, 0.375, 4.5]}
