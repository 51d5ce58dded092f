title: Mosaic joins four images around a random centre, and mixes the labels by area, in training only
since: "3.16"
inputs:
  x: {shape: [1, 4, 8, 3], range: [0, 255]}
params: {options: {}}
layers:
  mosaic: layers.Mosaic((0.25, 0.25), seed=1, **options)
call: mosaic(x, training=True)
reference: np.roll(x, (1, 2), (-3, -2))
modes: [eager]
cases:
  inference:
    call: mosaic(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255]}}
  one_image_wraps_around:
    inputs: {x: {shape: [1, 4, 8, 3], range: [0, 255], mask: [false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: {dtype: float32}
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(mosaic(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  labels_follow_the_area:
    # Image i is 1 in channel i alone.
    call: 'mosaic({"images": ops.tile(ops.eye(6)[:, None, None], (1, 4, 8, 1)), "labels": ops.eye(6)}, training=True)'
    reference: null
    expect:
      holds:
        - np.allclose(result[0].mean((1, 2)), result[1])
        - result[0][:, 0, 0] == np.eye(6)
        - result[1].diagonal().min() < 0.5
  boxes_follow:
    inputs: {boxes: [[[1, 1, 3, 2]]], classes: [[5]]}
    params: {options: {bounding_box_format: xyxy}}
    call: 'mosaic({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=True)["bounding_boxes"]'
    reference: null
    expect: {holds: ["result[0][0, 3] == [3, 2, 5, 3]", "result[1] == [[-1, -1, -1, 5]]"]}
  nan:
    inputs: {x: [[[1], [2], [3], [nan]]]}
    reference: np.roll(x, 1, 1)
  offset_out_of_range:
    layers: {mosaic: layers.Mosaic(1.5)}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.Mosaic(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
