title: Solarization adds a random amount, then inverts what lies above a random threshold, in training only
since: "3.6"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {}}
layers:
  solarize: layers.Solarization(seed=1, **options)
call: solarize(x, training=True)
reference: 255 - x
modes: [eager]
cases:
  inference:
    call: solarize(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  another_range_with_nan:
    inputs: {x: [[[-0.5, 0.25, nan]]]}
    params: {options: {value_range: (-1, 1)}}
    reference: -x
  addition_up_to_a_share:
    inputs: {x: {shape: [2000, 1, 1, 1], range: [100, 100]}}
    params: {options: {addition_factor: 0.2}}
    reference: null
    expect: {range: [104, 155], mean: 129.5, std: 51 / np.sqrt(12)}
  threshold_up_to_a_share:
    # A quarter of the thresholds lie below 51.
    inputs: {x: {shape: [2000, 1, 1, 1], range: [51, 51]}}
    params: {options: {threshold_factor: 0.8}}
    reference: null
    expect: {holds: "np.isin(result, (51, 204))", mean: 89.25, std: 153 * np.sqrt(3) / 4}
  fixed_threshold:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    params: {options: {threshold_factor: (0.5, 0.5)}}
    reference: np.where(x > 127.5, 255 - x, x)
  factor_out_of_range:
    params: {options: {threshold_factor: 1.5}}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.Solarization(0.2, seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
