title: RandomGrayscale gives every channel of some images their luminance, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 1]}
params: {options: {factor: 1.0}}
layers:
  grey: layers.RandomGrayscale(seed=1, **options)
call: grey(x, training=True)
reference: (x @ [[0.299], [0.587], [0.114]]).repeat(3, -1)
expect:
  # ITU-R BT.601 gives the weights to three decimals.
  tolerance: {atol: 5e-4}
modes: [eager]
cases:
  inference:
    call: grey(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 1], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  factor_is_a_probability:
    inputs: {x: [[[[1, 0, 0]]]]}
    params: {options: {factor: 0.2}}
    call: ops.sign(grey(ops.tile(x, (2000, 1, 1, 1)), training=True)[..., 1])
    reference: null
    expect: {mean: 0.2, std: 0.4}
  channels_first:
    params: {options: {factor: 1.0, data_format: channels_first}}
    call: ops.moveaxis(grey(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  one_image_with_nan:
    inputs: {x: [[[nan, 0, 0], [1, 0.5, 0]]]}
  images_in_a_dict:
    call: 'grey({"images": x}, training=True)'
  factor_out_of_range:
    params: {options: {factor: 1.5}}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomGrayscale(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
