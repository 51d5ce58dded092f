title: RMSNormalization divides by the root mean square along an axis, then scales
since: "3.9"
inputs:
  x: {shape: [null, 3, 4]}
params: {axis: -1}
layers:
  norm:
    make: layers.RMSNormalization(axis, epsilon=0.01)
    weights: {scale: {shape: [4]}}
call: norm(x)
reference: x / np.sqrt((x * x).mean(-1, keepdims=True) + 0.01) * scale
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, true]]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric, scale: numeric}}
  # With both axes of one size, a scale along the wrong one cannot hide behind an exception.
  middle_axis:
    inputs: {x: {shape: [null, 4, 4]}}
    params: {axis: 1}
    reference: x / np.sqrt((x * x).mean(1, keepdims=True) + 0.01) * scale[:, None]
    known:
      - when: {backend: [jax, tensorflow, numpy], mode: eager}
        fails: values
        because: The scale is multiplied in without being reshaped, so it lies along the last axis whatever `axis` is.
        cause: rms-norm-layer-scales-last-axis
        severity: serious
        owner: keras
  middle_axis_unscaled:
    inputs: {x: {shape: [null, 4, 4]}}
    layers: {norm: layers.RMSNormalization(axis=1)}
    reference: x / np.sqrt((x * x).mean(1, keepdims=True) + 1e-6)
  zeros:
    inputs: {x: [[0, 0, 0, 0]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_stays_in_its_step:
    inputs: {x: [[[1, 0, 2, 1], [0, nan, 1, 0]], [[1, 0, 3, 0], [0, 1, 1, 4]]]}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "middle_axis", targets: [jax, numpy, tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "1-4 6-9 11-14 17-20 22-25 27-30", gives: [0.06990296, 0.5481609, -0.3761005, 0.9057282, 0.074775, 0.2548058, 0.1821141, -0.3925909, -0.526431, 0.27544, 0.2957595, 0.3953641, 0.3840758, -0.1545223, 0.02057447, -0.6838631, 0.2359305, 0.5297214, -0.6631888, 0.3010692, 0.4820276, 0.004115403, -0.305213, -0.7477282]}
