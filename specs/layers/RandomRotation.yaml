title: RandomRotation turns each image anticlockwise by a random share of a full turn, in training only
inputs:
  x: {shape: [null, 4, 5, 3], range: [1, 2]}
params: {options: {}}
layers:
  turn: layers.RandomRotation((0.1, 0.1), **options)
call: turn(x, training=True)
reference: scipy.ndimage.rotate(x, 36, (1, 2), reshape=False, order=1, mode="reflect")
modes: [eager]
cases:
  inference:
    call: turn(x, training=False)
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
  nearest_with_a_fill_value:
    params: {options: {interpolation: nearest, fill_mode: constant, fill_value: 7}}
    reference: scipy.ndimage.rotate(x, 36, (1, 2), reshape=False, order=0, mode="grid-constant", cval=7)
  quarter_turn_clockwise_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    layers: {turn: "layers.RandomRotation((-0.25, -0.25), interpolation='nearest')"}
    reference: np.rot90(x, -1)
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(turn(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  no_turn_leaves_boxes:
    matrix: {form: [xyxy, xywh]}
    inputs: {boxes: [[[1, 1, 3, 2]], [[2, 1, 3, 3]]], classes: [[1], [2]]}
    layers: {turn: "layers.RandomRotation(0.0, bounding_box_format=form)"}
    call: 'turn({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=True)'
    reference: (boxes, classes, x)
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomRotation(0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
