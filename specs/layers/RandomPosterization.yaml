title: RandomPosterization keeps the leading bits of each 8-bit value, in training only
since: "3.8"
inputs:
  x: {shape: [null, 4, 5, 3], range: [0, 255]}
params: {options: {factor: (3, 3)}}
layers:
  posterize: layers.RandomPosterization(seed=1, **options)
call: posterize(x, training=True)
reference: x // 32 * 32
modes: [eager]
cases:
  inference:
    call: posterize(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload, to_next]
    expect: {dtype: float32}
  one_number_is_the_number_of_bits:
    params: {options: {factor: 3}}
  another_range:
    inputs: {x: [[[0.1, 0.6, 1]]]}
    params: {options: {factor: (2, 2), value_range: (0, 1)}}
    reference: x * 255 // 64 * 64 / 255
  nan_at_inference:
    inputs: {x: [[[nan, 0.5, 200]]]}
    call: posterize(x, training=False)
    reference: x
  too_many_bits:
    params: {options: {factor: 9}}
    expect: {raises: ValueError}
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomPosterization((1, 8), seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
