title: RandomZoom scales each image about its centre, outwards for a positive factor, in training only
inputs:
  x: {shape: [null, 4, 5, 3], range: [1, 2]}
params: {options: {}, inverse: [0.8, 0, 0.4, 0, 1.9, -1.35, 0, 0]}
layers:
  zoom: layers.RandomZoom((0.9, 0.9), (-0.2, -0.2), **options)
call: zoom(x, training=True)
reference: ref.image.warp(x, inverse, fill_mode="reflect")
modes: [eager]
cases:
  inference:
    call: zoom(x, training=False)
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
  one_factor_keeps_the_aspect_ratio:
    layers: {zoom: "layers.RandomZoom((-0.5, -0.5))"}
    reference: ref.image.warp(x, [0.5, 0, 1, 0, 0.5, 0.75, 0, 0])
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(zoom(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  nan:
    inputs: {x: [[[1], [nan], [3]]]}
    params: {options: {interpolation: nearest}}
    reference: x
  factor_out_of_range:
    layers: {zoom: layers.RandomZoom(1.5)}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomZoom(0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
