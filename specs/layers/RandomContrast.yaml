title: RandomContrast scales each channel about its mean by a random factor, in training only
inputs:
  x: {shape: [null, 4, 5, 3], range: [80, 160]}
params: {options: {}}
layers:
  # The factor lies between 1 - lower and 1 + upper, which are both 1.5.
  contrast: layers.RandomContrast((-0.5, 0.5), **options)
call: contrast(x, training=True)
reference: 1.5 * x - 0.5 * x.mean((-3, -2), keepdims=True)
modes: [eager]
cases:
  inference:
    call: contrast(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [80, 160], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  clipped_to_another_range_with_nan:
    inputs: {x: [[[-1, nan], [0.25, 0], [0.75, 0]]]}
    params: {options: {value_range: (-1, 1)}}
    expect: {values: [[[-1, nan], [0.375, nan], [1, nan]]]}
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(contrast(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  bytes_become_floats:
    inputs: {x: {values: [[[100], [151]]], dtype: uint8}}
    expect: {dtype: float32}
  factors_from_a_half_to_one_and_a_half:
    matrix: {factor: [(0.5, 0.5), 0.5]}
    layers: {contrast: "layers.RandomContrast(factor, seed=1)"}
    inputs: {x: [[[[99], [101]]]]}
    call: contrast(ops.tile(x, (2000, 1, 1, 1)), training=True)[:, 0, 1, 0] - 100
    reference: null
    expect: {range: [0.5, 1.5], mean: 1, std: 1 / np.sqrt(12)}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomContrast(0.5, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
