title: Equalization flattens the histogram of each channel of each image
since: "3.8"
inputs:
  x: [[[[10, 90], [20, 80], [20, 200]], [[40, 30], [250, 30], [60, 5]]]]
params: {options: {}}
layers:
  equalize: layers.Equalization(**options)
call: equalize(x, training=True)
reference: ref.image.equalize(x)
modes: [eager]
cases:
  equalized_already:
    inputs: {x: {values: [[[[0], [85]], [[170], [255]]], [[[255], [0]], [[85], [170]]]], shape: [null, 2, 2, 1]}}
    call: equalize(x, training=False)
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches]
    expect: {shape: [null, 2, 2, 1], dtype: float32}
  training:
    expect: {dtype: float32}
  inference:
    call: equalize(x, training=False)
  few_bins:
    inputs: {x: {values: [[[[10], [20], [100], [110], [120], [255]]]], mask: [false]}}
    params: {options: {bins: 4}}
    reference: ref.image.equalize(x // 64)
    masking: drops
    also: [jit]
  images_are_independent:
    inputs: {x: [[[[10], [20]]], [[[100], [200]]]]}
  another_range_with_channels_first:
    params: {options: {value_range: (0, 510), data_format: channels_first}}
    call: ops.moveaxis(equalize(ops.moveaxis(2 * x + 1, 3, 1), training=True), 1, 3)
    reference: 2 * ref.image.equalize(x)
  flat_image:
    inputs: {x: [[[7], [7]]]}
    params: {options: {bins: 4}}
    reference: x
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    inputs: {x: [[[[10], [20], [100], [110], [120], [255]]]]}
    params: {options: {bins: 4}}
    reference: ref.image.equalize(x // 64)
    also: [symbolic]
    expect: {dtype: float16}
  functional_model:
    call: "[keras.Model(image, equalize(image)).output_shape[1] * x for image in [keras.Input((2, 3, 2))]]"
    reference: 2 * x
