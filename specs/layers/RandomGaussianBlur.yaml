title: RandomGaussianBlur blurs some images with a Gaussian of random width, in training only
since: "3.9"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {sigma: 0.8, options: {}}
layers:
  blur: layers.RandomGaussianBlur((1, 1), sigma=(sigma, sigma), **options)
# The documentation leaves the border open.
call: blur(x, training=True)[:, 1:-1, 1:-1]
reference: scipy.ndimage.gaussian_filter(x, sigma, radius=1, axes=(1, 2))[:, 1:-1, 1:-1]
modes: [eager]
cases:
  inference:
    call: blur(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  wider_kernel_in_another_range:
    inputs: {x: {shape: [1, 6, 7, 1], range: [-2, -1]}}
    params: {options: {kernel_size: 5, value_range: (-2, 2)}}
    call: blur(x, training=True)[:, 2:-2, 2:-2]
    reference: scipy.ndimage.gaussian_filter(x, sigma, radius=2, axes=(1, 2))[:, 2:-2, 2:-2]
  # Keras limits sigma to [0, 1], and its error says so.
  sigma_above_one:
    params: {sigma: 2.0}
    expect: {raises: {type: ValueError, match: sigma}}
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(blur(ops.moveaxis(x, 3, 1), training=True), 1, 3)[:, 1:-1, 1:-1]
  never_applied_with_nan_and_a_mask:
    inputs: {x: {values: [[[[1], [nan]], [[3], [4]]]], mask: [false]}}
    layers: {blur: layers.RandomGaussianBlur(0.0)}
    call: blur(x, training=True)
    reference: x
    masking: drops
    also: [symbolic]
  even_kernel:
    params: {options: {kernel_size: 4}}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomGaussianBlur(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
