title: RandomPerspective moves the corners of some images at random, in training only
since: "3.9"
inputs:
  x: {shape: [null, 4, 5, 3], range: [1, 2]}
params: {options: {factor: (1, 1), scale: 0.5, fill_value: 1.5}}
layers:
  tilt: layers.RandomPerspective(seed=1, **options)
call: tilt(x, training=True)
modes: [eager]
cases:
  inference:
    call: tilt(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    except: [image_layer_turns_jit_off]
  training:
    inputs: {x: {shape: [1, 4, 5, 1], range: [1, 2], mask: [false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: {dtype: float32, range: [1, 2], holds: "np.isin(result, x).mean() < 0.5"}
    except: [tensorflow_cannot_compile_warps]
  nearest_with_a_fill_value:
    inputs: {x: {shape: [24, 4, 5, 3], range: [1, 2]}}
    params: {options: {factor: (1, 1), interpolation: nearest, fill_value: 7}}
    expect: {holds: ["np.isin(result, x) | (result == 7)", "(result == 7).any()"]}
  never_applied:
    params: {options: {factor: 0.0}}
    reference: x
  no_scale_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    params: {options: {factor: (1, 1), scale: 0.0, interpolation: nearest}}
    reference: x
  channels_first_keeps_channels_apart:
    params: {options: {factor: (1, 1), interpolation: nearest, data_format: channels_first}}
    call: ops.moveaxis(tilt(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    expect: {holds: "[np.isin(result[..., c], np.append(x[..., c], 0)).all() for c in range(3)]"}
  scale_out_of_range:
    params: {options: {scale: 1.5}}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomPerspective(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
