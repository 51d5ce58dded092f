title: ContrastLimitedAdaptiveHistogramEqualization equalizes tiles by clipped histograms, and blends their maps
since: "3.14"
inputs:
  x: {shape: [null, 4, 9, 1], range: [0, 255]}
params: {options: {}}
layers:
  clahe: layers.ContrastLimitedAdaptiveHistogramEqualization(tile_grid_size=(2, 3), **options)
call: clahe(ops.floor(x), training=False)
reference: ref.image.clahe(np.floor(x), 4, (2, 3))
expect:
  # Each map is a running sum of 256 float32 terms.
  tolerance: {rtol: 3e-5}
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 9, 1], dtype: float32}
  higher_limit_in_training:
    inputs: {x: {values: [[[[9], [200], [31], [32], [255], [90]], [[70], [64], [3], [180], [77], [140]]]], mask: [false]}}
    params: {options: {clip_limit: 40.0}}
    call: clahe(x, training=True)
    reference: ref.image.clahe(x, 40, (2, 3))
    masking: drops
    also: [reload]
  another_range_with_channels_first:
    inputs: {x: {shape: [null, 4, 9, 3], range: [0, 255]}}
    params: {options: {value_range: (0, 510), data_format: channels_first}}
    call: ops.moveaxis(clahe(ops.moveaxis(2 * ops.floor(x) + 0.01, 3, 1), training=False), 1, 3)
    reference: 2 * ref.image.clahe(np.floor(x), 4, (2, 3))
  tiles_that_do_not_divide_the_image:
    inputs: {x: {shape: [5, 7, 1], range: [0, 255]}}
    reference: null
    compare: [shape, dtype, values]
    expect: {shape: [5, 7, 1]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
  limit_of_one_pixel:
    inputs: {x: [[[[9], [9], [31], [32], [255], [90]], [[70], [64], [3], [3], [77], [140]]]]}
    params: {options: {clip_limit: 128.0}}
    reference: ref.image.clahe(x, 128, (2, 3))
