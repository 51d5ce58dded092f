title: MixUp blends each image and its label with another's, by a Beta weight, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {}}
layers:
  mix: layers.MixUp(seed=1, **options)
call: mix(x, training=True)
modes: [eager]
cases:
  inference:
    call: mix(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  stays_between_the_images:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: {dtype: float32, holds: "(result > x.min(0) - 1e-3) & (result < x.max(0) + 1e-3)"}
  labels_follow_the_weight:
    # Image i is 1 in channel i alone. Beta(a, a) is on average 0.4 from 1/2 for a = 0.2, and 0.25 for 1.
    matrix: {options: [{}, {alpha: 1.0}]}
    call: 'mix({"images": ops.eye(300)[:, None, None], "labels": ops.eye(300)}, training=True)'
    expect:
      holds:
        - np.allclose(result[0][:, 0, 0], result[1])
        - np.allclose(result[1].sum(1), 1)
        - (result[1] > 0).sum(1) <= 2
        - np.abs(np.abs(result[1].diagonal() - 0.5).mean() - (0.25 if options else 0.4)) < 0.045
  boxes_of_both_images:
    inputs: {boxes: [[[1, 1, 3, 2]], [[2, 1, 3, 3]]], classes: [[1], [2]]}
    params: {options: {bounding_box_format: xyxy}}
    call: 'mix({"images": x, "bounding_boxes": {"boxes": boxes, "labels": classes}}, training=True)["bounding_boxes"]'
    compare: [shape, dtype]
    expect:
      outputs: [{shape: [2, 2, 4]}, {shape: [2, 2]}]
      holds:
        - (result[0] == boxes).all(-1).any(-1)  # Each image keeps its own box.
        - (result[0][:, :, None] == boxes[:, 0]).all(-1).any(-1)  # No box is made up.
  one_image_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    reference: x
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.MixUp(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
