title: AugMix blends images with random chains of augmentations of them, in training only
since: "3.9"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {}}
layers:
  augment: layers.AugMix(seed=1, **options)
call: augment(x, training=True)
# Training is not compiled: each step of each chain would unroll Equalization's 256 bins per channel.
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
    inputs: {x: {shape: [2, 3, 4, 5], range: [-1, 1]}}
    params: {options: {value_range: (-1, 1), num_chains: 2, all_ops: False, interpolation: nearest, data_format: channels_first}}
    expect: {shape: [2, 3, 4, 5], range: [-1, 1], holds: "result.min() < 0"}
  empty_chains_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    params: {options: {chain_depth: 0}}
    reference: x
  same_seed_and_other_arguments:
    call: "[layers.AugMix(chain_depth=1, seed=1, **other)(x, training=True) for other in ({}, {}, {'alpha': 5.0}, {'num_chains': 1})]"
    expect: {holds: ["result[0] == result[1]", "[(result[0] != other).any() for other in result[2:]]"]}
  factor_out_of_range:
    params: {options: {factor: 1.5}}
    expect: {raises: ValueError}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
