title: RandomSharpness blurs an image at a factor of 0, keeps it at 0.5 and sharpens it at 1, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [100, 150]}
params: {factor: 0.9, options: {}}
layers:
  sharpen: layers.RandomSharpness((factor, factor), **options)
# The blur is Pillow's SMOOTH filter, as in AutoAugment. The documentation leaves the border open.
call: sharpen(x, training=True)[:, 1:-1, 1:-1]
reference: (2 * factor * x + (1 - 2 * factor) * (9 * scipy.ndimage.uniform_filter(x, 3, axes=(1, 2)) + 4 * x) / 13)[:, 1:-1, 1:-1]
modes: [eager]
cases:
  inference:
    call: sharpen(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  sharper:
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  blurred_in_another_range:
    inputs: {x: {shape: [null, 4, 5, 3], range: [-2, -1]}}
    params: {factor: 0.0, options: {value_range: (-2, 2)}}
  unchanged:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    params: {factor: 0.5}
    call: sharpen(x, training=True)
    reference: x
    also: [symbolic]
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(sharpen(ops.moveaxis(x, 3, 1), training=True), 1, 3)[:, 1:-1, 1:-1]
  nan:
    inputs: {x: [[[nan]]]}
    call: sharpen(x, training=True)
    reference: x
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomSharpness(1.0, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
