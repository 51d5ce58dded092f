title: RandAugment applies a number of augmentations that it picks at random, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {}}
layers:
  augment: layers.RandAugment(seed=1, **options)
call: augment(x, training=True)
# Training is not compiled: each step would unroll Equalization's 256 bins per channel.
modes: [eager]
cases:
  inference:
    call: augment(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    except: [image_layer_turns_jit_off]
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic]
    expect: {dtype: float32, range: [0, 255], holds: "np.abs(result - x).max() > 0.01"}
  another_range_with_channels_first:
    inputs: {x: {shape: [2, 1, 4, 5], range: [300, 400]}}
    params: {options: {value_range: (300, 400), interpolation: nearest, data_format: channels_first}}
    expect: {shape: [2, 1, 4, 5], range: [300, 400]}
  no_operations_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    params: {options: {num_ops: 0}}
    reference: x
  same_seed:
    inputs: {x: {shape: [2, 4, 5, 1], range: [0, 255]}}
    call: "[layers.RandAugment(num_ops=1, seed=1)(x, training=True) for again in range(2)]"
    expect: {holds: "result[0] == result[1]"}
  factor_out_of_range:
    params: {options: {factor: 1.5}}
    expect: {raises: ValueError}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
    params: {options: {num_ops: 1}}
