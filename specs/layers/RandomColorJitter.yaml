title: RandomColorJitter adjusts brightness, contrast, saturation and hue in turn, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [80, 160]}
params: {options: {brightness_factor: (0.1, 0.1), contrast_factor: (-0.5, 0.5)}}
layers:
  jitter: layers.RandomColorJitter(**options)
call: jitter(x, training=True)
reference: 1.5 * x - 0.5 * x.mean((1, 2), keepdims=True) + 25.5
modes: [eager]
cases:
  inference:
    call: jitter(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  brightness_and_contrast:
    inputs: {x: {shape: [null, 4, 5, 3], range: [80, 160], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  no_saturation:
    params: {options: {saturation_factor: (0, 0)}}
    reference: x.max(-1, keepdims=True).repeat(3, -1)
  opposite_hue:
    params: {options: {hue_factor: (1, 1)}}
    reference: ref.image.hsv_to_rgb(ref.image.rgb_to_hsv(x) + [0.5, 0, 0])
  another_range_with_nan:
    inputs: {x: [[[0.25, 0.75, nan]]]}
    params: {options: {value_range: (0, 1), brightness_factor: (0.5, 0.5)}}
    reference: np.minimum(x + 0.5, 1)
  channels_first:
    layers: {jitter: "layers.RandomColorJitter(**options, data_format='channels_first')"}
    call: ops.moveaxis(jitter(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomColorJitter(brightness_factor=0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
