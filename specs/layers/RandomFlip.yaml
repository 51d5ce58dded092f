title: RandomFlip mirrors about half of the images, in training only
inputs:
  x: {shape: [40, 4, 5, 3]}
params: {mode: horizontal, options: {}}
layers:
  flip: layers.RandomFlip(mode, seed=1, **options)
call: flip(x, training=True)
modes: [eager]
cases:
  inference:
    call: flip(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    inputs: {x: {shape: [null, 4, 5, 3]}}
  horizontal:
    also: [jit, reload]
    expect: &left_to_right
      dtype: float32
      holds:
        - (result == x).all((1, 2, 3)) | (result == x[:, :, ::-1]).all((1, 2, 3))
        - 0.2 < (result == x).all((1, 2, 3)).mean() < 0.8
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(flip(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    expect: *left_to_right
  vertical:
    params: {mode: vertical}
    expect: {holds: ["(result == x).all((1, 2, 3)) | (result == x[:, ::-1]).all((1, 2, 3))", "(result != x).any()"]}
  both:
    params: {mode: horizontal_and_vertical}
    expect: {holds: "(result == x[:, ::-1, ::-1]).all((1, 2, 3)).any()"}
  either_alone:
    params: {mode: horizontal_and_vertical}
    expect: {holds: "(result == x[:, ::-1]).all((1, 2, 3)).any()"}
  symmetric_image_with_nan_and_a_mask:
    inputs: {x: {values: [[[[nan], [1], [nan]]]], mask: [false]}}
    masking: drops
    reference: x
    also: [symbolic]
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomFlip(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
