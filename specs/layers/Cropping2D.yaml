title: Cropping2D cuts the given amounts from the ends of each spatial axis
inputs:
  x: {shape: [null, 5, 7, 4]}
params: {options: {cropping: ((1, 2), (3, 1))}}
layers:
  crop: layers.Cropping2D(**options)
call: crop(x)
reference: x[:, 1:-2, 3:-1]
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 5, 7, 4]
        mask: [[true, true, true, true, false], [true, true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 2, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  one_number:
    params: {options: {cropping: 1}}
    reference: x[:, 1:-1, 1:-1]
  one_number_per_axis:
    params: {options: {cropping: (2, 1)}}
    reference: x[:, 2:-2, 1:-1]
  nothing_from_the_end:
    params: {options: {cropping: ((2, 0), (1, 0))}}
    reference: x[:, 2:, 1:]
  one_side_of_each_axis:
    params: {options: {cropping: ((0, 2), (1, 0))}}
    reference: x[:, :-2, 1:]
  channels_first:
    params: {options: {cropping: ((2, 1), (1, 2)), data_format: channels_first}}
    reference: x[:, :, 2:-1, 1:-2]
    also: [reload]
  something_must_remain:
    params: {options: {cropping: 4}}
    expect: {raises: ValueError}
  nan:
    inputs: {x: [[[[1], [nan], [inf]]]]}
    params: {options: {cropping: ((0, 0), (1, 0))}}
    reference: x[..., 1:, :]
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      crop: layers.Cropping2D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_four_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
