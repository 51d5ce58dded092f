title: Resizing stretches each image to the given height and width
inputs:
  x: {shape: [null, 4, 7, 3], range: [1, 2]}
params: {size: (7, 3), options: {}}
layers:
  resize: layers.Resizing(*size, **options)
call: resize(x, training=False)
reference: ref.image.resize(x, size, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 4, 7, 3], range: [1, 2], mask: [true, false]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 7, 3, 3], dtype: float32}
  arguments:
    matrix:
      options: [{interpolation: lanczos3}, {antialias: True}]
    also: [reload]
  cropped:
    params: {size: (8, 6), options: {crop_to_aspect_ratio: True}}
    reference: ref.image.resize(x[:, :, 2:5], size)
  padded:
    inputs: {x: {shape: [null, 4, 6, 3], range: [1, 2]}}
    params: {size: (4, 3), options: {pad_to_aspect_ratio: True, fill_value: 7}}
    reference: ref.image.resize(np.pad(x, [(0, 0), (2, 2), (0, 0), (0, 0)], constant_values=7), size)
  channels_first_in_training:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(resize(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    reference: ref.image.resize(x, size)
  one_image_with_nan:
    inputs: {x: [[[nan], [1]]]}
    params: {size: (1, 4), options: {interpolation: nearest}}
    reference: x.repeat(2, 1)
  boxes_follow:
    inputs: {boxes: [[[2, 1, 3, 4]], [[0, 0, 7, 2]]], classes: [[1], [2]]}
    params: {options: {bounding_box_format: xyxy}}
    call: 'resize({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=False)'
    reference: (boxes * [3 / 7, 7 / 4, 3 / 7, 7 / 4], classes, ref.image.resize(x, size))
    modes: [eager]
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
