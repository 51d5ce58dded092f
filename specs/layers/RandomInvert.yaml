title: RandomInvert mirrors the values of some images within the value range, in training only
since: "3.9"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {}}
layers:
  invert: layers.RandomInvert((1, 1), **options)
call: invert(x, training=True)
reference: 255 - x
modes: [eager]
cases:
  inference:
    call: invert(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  another_range_with_nan:
    matrix: {low: [0, -1]}
    inputs: {x: [[[0, 0.25, nan]]]}
    layers: {invert: "layers.RandomInvert((1, 1), value_range=(low, 1))"}
    reference: 1 + low - x
  one_number_is_a_range_of_probabilities:
    inputs: {x: {shape: [2000, 1, 1, 1], range: [0, 0]}}
    layers: {invert: "layers.RandomInvert(0.4, seed=1)"}
    reference: null
    expect: {mean: 51, std: 102}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomInvert(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
