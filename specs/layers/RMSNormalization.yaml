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
