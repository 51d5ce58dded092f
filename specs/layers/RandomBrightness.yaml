title: RandomBrightness adds one random share of the value range to each image, in training only
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {factor: (0.25, 0.25)}}
layers:
  brighten: layers.RandomBrightness(**options)
call: brighten(x, training=True)
reference: np.minimum(x + 63.75, 255)
modes: [eager]
cases:
  inference:
    call: brighten(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  mask_at_inference:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    call: brighten(x, training=False)
    reference: x
    also: [symbolic]
    except:
      - when: {backend: [jax, tensorflow, torch], mode: eager}
        expect: {mask: [true, false]}
        because: At inference the layer returns the very tensor that it was given, with whatever is attached to it.
  darker_in_another_range_with_nan:
    inputs: {x: [[[-1, 0.5, nan], [-0.75, 0, 1]]]}
    params: {options: {factor: (-0.25, -0.25), value_range: (-1, 1)}}
    reference: np.maximum(x - 0.5, -1)
  one_number_is_a_symmetric_range:
    inputs: {x: {shape: [2000, 1, 1, 1], range: [100, 100]}}
    params: {options: {factor: 0.2, seed: 1}}
    reference: null
    expect: {range: [49, 151], mean: 100, std: 102 / np.sqrt(12)}
  bytes_become_floats:
    inputs: {x: {values: [[[0, 100, 250]]], dtype: uint8}}
    expect: {dtype: float32}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomBrightness(0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
