title: CutMix pastes a rectangle of another image into each, and mixes the labels by area, in training only
since: "3.9"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {factor: (1, 1)}}
layers:
  mix: layers.CutMix(seed=1, **options)
call: mix(x, training=True)
modes: [eager]
cases:
  inference:
    call: mix(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  pixels_keep_their_place:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: {dtype: float32, holds: "(result[:, None] == x).all(-1).any(1)"}
  labels_follow_the_area:
    matrix: {axis: [1, 3]}
    layers: {mix: "layers.CutMix((1, 1), seed=1, data_format='channels_first' if axis == 1 else None)"}
    # Image i is 1 in channel i alone. A rectangle's sides are rounded to whole pixels.
    call: 'mix({"images": ops.moveaxis(ops.tile(ops.eye(8)[:, None, None], (1, 40, 50, 1)), 3, axis), "labels": ops.eye(8)}, training=True)'
    expect:
      holds:
        - np.abs(np.moveaxis(result[0], axis, 3).mean((1, 2)) - result[1]) < 1 / 40 + 1 / 50
        - result[1].diagonal().min() < 0.7
  factor_is_the_concentration:
    # The mean distance of Beta(a, a) from 1/2 is 0.47 for a = 0.05 and 0.25 for a = 1.
    matrix: {a: [0.05, 1.0]}
    layers: {mix: "layers.CutMix((a, a), seed=1)"}
    call: 'mix({"images": ops.ones((200, 1, 1, 1)), "labels": ops.eye(200)}, training=True)["labels"]'
    expect: {holds: "np.abs(np.abs(result.diagonal() - 0.5).mean() - (0.25 if a == 1 else 0.47)) < 0.05"}
  one_image_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    reference: x
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.CutMix(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
