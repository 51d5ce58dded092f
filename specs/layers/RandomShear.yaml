title: RandomShear slides rows or columns in proportion to their index, either way, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [1, 2]}
params: {options: {x_factor: (0.25, 0.25)}}
layers:
  shear: layers.RandomShear(**options)
call: shear(x, training=True)
modes: [eager]
cases:
  inference:
    call: shear(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    except: [image_layer_turns_jit_off]
  training:
    inputs: {x: {values: [[[[1], [2], [3]], [[1], [2], [3]], [[1], [2], [3]]]], mask: [false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect:
      dtype: float32
      holds: np.any([np.allclose(result, np.clip(x + step * np.arange(3)[:, None, None], 1, 3)) for step in (0.25, -0.25)])
    except: [tensorflow_cannot_compile_warps]
  vertical_with_a_fill_value_and_channels_first:
    inputs: {x: [[[1, 2], [3, 4]]]}
    params: {options: {y_factor: (0.75, 0.75), interpolation: nearest, fill_mode: constant, fill_value: 7, data_format: channels_first}}
    expect: {holds: "result.tolist() in ([[[1, 4], [3, 7]]], [[[1, 7], [3, 2]]])"}
  no_shear_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    params: {options: {interpolation: nearest}}
    reference: x
  negative_factor:
    params: {options: {x_factor: -0.5}}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomShear(0.2, 0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
