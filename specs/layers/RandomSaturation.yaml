title: RandomSaturation greys an image at a factor of 0, keeps it at 0.5 and saturates it at 1, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [50, 200]}
params: {factor: (0, 0), options: {}}
layers:
  saturate: layers.RandomSaturation(factor, seed=1, **options)
call: saturate(x, training=True)
reference: x.max(-1, keepdims=True).repeat(3, -1)
modes: [eager]
cases:
  inference:
    call: saturate(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  grey:
    inputs: {x: {shape: [null, 4, 5, 3], range: [50, 200], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  unchanged:
    params: {factor: (0.5, 0.5)}
    reference: x
  fully_saturated:
    matrix: {top: [1, 255]}
    inputs: {x: [[[1, 0.75, 0.5]]]}
    layers: {saturate: "layers.RandomSaturation((1, 1), value_range=(0, top))"}
    call: saturate(x * top, training=True) / top
    expect: {values: [[[1, 0.5, 0]]]}
  one_number_is_a_range_from_zero:
    inputs: {x: [[[[200, 100, 100]]]]}
    params: {factor: 0.5}
    call: saturate(ops.tile(x, (24, 4, 5, 1)), training=True)
    reference: null
    expect: {range: [100, 200], holds: "(np.ptp(result, -1) == 0).mean() < 0.1"}
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(saturate(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  nan:
    inputs: {x: [[[nan, nan, nan]]]}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomSaturation((0.1, 0.4), seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
