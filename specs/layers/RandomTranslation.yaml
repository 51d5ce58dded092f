title: RandomTranslation shifts each image down and right by random shares of its size, in training only
inputs:
  x: {shape: [null, 4, 5, 3], range: [1, 2]}
params: {options: {}, inverse: [1, 0, 1.25, 0, 1, -1.2, 0, 0]}
layers:
  shift: layers.RandomTranslation((0.3, 0.3), (-0.25, -0.25), **options)
call: shift(x, training=True)
reference: ref.image.warp(x, inverse, fill_mode="reflect")
modes: [eager]
cases:
  inference:
    call: shift(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    except: [image_layer_turns_jit_off]
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [1, 2], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
    except: [tensorflow_cannot_compile_warps]
  filling:
    matrix:
      options: [{fill_mode: constant, fill_value: 7}, {fill_mode: nearest, interpolation: nearest}]
    reference: ref.image.warp(x, inverse, **options)
  wrapping:
    params: {options: {fill_mode: wrap}}
    reference: ref.image.warp(x, inverse, **options)
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(shift(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  nan:
    inputs: {x: [[[1], [1], [1], [nan]]]}
    params: {options: {interpolation: nearest}}
    reference: x[:, [1, 2, 3, 3]]
  boxes_and_segmentation_follow:
    inputs: {boxes: [[[2, 0, 4, 2]], [[3, 1, 5, 2]]], classes: [[1], [2]]}
    params: {options: {bounding_box_format: xyxy}}
    call: 'shift({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}, "segmentation_masks": x}, training=True)'
    reference: (boxes + [-1.25, 1.2, -1.25, 1.2], classes, *[ref.image.warp(x, inverse, how, "reflect") for how in ("bilinear", "nearest")])
  one_number_is_a_symmetric_range:
    layers: {shift: "layers.RandomTranslation(0, 0.2, seed=1)"}
    call: shift(ops.zeros((24, 4, 5, 3)) + ops.arange(5.0)[:, None], training=True)[:, 0, 2, 0]
    reference: null
    expect: {range: [1, 3], holds: ["result.min() < 1.6", "result.max() > 2.4"]}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomTranslation(0.2, 0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
