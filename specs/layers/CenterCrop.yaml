title: CenterCrop cuts out the middle of each image, and enlarges an image that is too small
inputs:
  x: {shape: [null, 6, 7, 3], range: [1, 2]}
params: {size: (4, 2), options: {}}
layers:
  crop: layers.CenterCrop(*size, **options)
call: crop(x, training=False)
reference: x[..., 1:5, 2:4, :]
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 6, 7, 3], mask: [true, false]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 2, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  too_small:
    params: {size: (12, 6)}
    reference: ref.image.resize(x[:, :, 2:5], size)
  channels_first_in_training:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(crop(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  one_image_with_nan:
    inputs: {x: [[[1], [nan], [inf], [4]]]}
    params: {size: (1, 2)}
    reference: x[:, 1:3]
  boxes_follow:
    inputs: {boxes: [[[2, 2, 3, 4]], [[0, 0, 7, 6]]], classes: [[1], [2]]}
    params: {options: {bounding_box_format: xyxy}}
    call: 'crop({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=False)'
    reference: (np.array([[[0, 1, 1, 3]], [[0, 0, 2, 4]]]), classes, x[:, 1:5, 2:4])
    modes: [eager]
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
