title: RandomColorDegeneration moves each image a random share of the way to grey, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {}}
layers:
  fade: layers.RandomColorDegeneration((0.3, 0.3), **options)
call: fade(x, training=True)
reference: 0.7 * x + 0.3 * x @ [[0.299], [0.587], [0.114]]
expect:
  # ITU-R BT.601 gives the weights to three decimals.
  tolerance: {rtol: 2e-3}
modes: [eager]
cases:
  inference:
    call: fade(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  another_range_with_nan:
    inputs: {x: [[[-1, -0.5, -0.25], [nan, 0, 0]]]}
    params: {options: {value_range: (-1, 1)}}
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(fade(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  one_number_is_a_range_from_zero:
    layers: {fade: "layers.RandomColorDegeneration(0.5, seed=1)"}
    inputs: {x: [[[[200, 100, 100]]]]}
    call: fade(ops.tile(x, (24, 4, 5, 1)), training=True)
    reference: null
    expect: {range: [100, 200]}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomColorDegeneration(0.5, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
