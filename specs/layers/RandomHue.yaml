title: RandomHue turns each image's hue either way, by up to half a turn, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [50, 200]}
params: {options: {}}
layers:
  # Half a turn is the same in both directions.
  hue: layers.RandomHue((1, 1), **options)
call: hue(x, training=True)
reference: ref.image.hsv_to_rgb(ref.image.rgb_to_hsv(x) + [0.5, 0, 0])
modes: [eager]
cases:
  inference:
    call: hue(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [50, 200], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  red_turns_both_ways:
    inputs: {x: [[[[200, 100, 100]]]]}
    layers: {hue: "layers.RandomHue((0.5, 0.5), seed=1)"}
    call: hue(ops.tile(x, (24, 4, 5, 1)), training=True)[:, 0, 0]
    reference: null
    expect: {holds: "np.unique(np.rint(result), axis=0).tolist() == [[150, 100, 200], [150, 200, 100]]"}
  another_range:
    inputs: {x: [[[-0.5, 0.25, 0.5]]]}
    params: {options: {value_range: (-1, 1)}}
    reference: -x
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(hue(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  nan:
    inputs: {x: [[[nan, nan, nan]]]}
    reference: x
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomHue(0.5, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
