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
    known:
      - fails: values
        because: One number n becomes the range (1, n), whose upper end is never drawn, so fewer than n bits are kept.
        cause: random-posterization-keeps-too-few-bits
        severity: serious
        owner: keras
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "one_number_is_the_number_of_bits", targets: [jax], modes: [eager], of: "values: output 0", says: "float32", at: "1-3 5 7-9 11-12 14-15 18-22 24-26 28-29 31-32 34-40 42 44 50-51 53-55 57-58 60 63-64 67 69 73 75 78 83-85 87 89 91 93-96 99 101 104-105 109-111 113-115 118", gives: [0, 128, 128, 128, 0, 0, 128, 128, 0, 128, 0, 0, 0, 128, 0, 128, 128, 0, 0, 0, 128, 0, 0, 128, 128, 0, 0, 0, 0, 0, 128, 128, 128, 0, 0, 128, 128, 128, 0, 192, 0, 192, 0, 0, 128, 0, 64, 0, 64, 192, 64, 192, 0, 0, 0, 64, 0, 128, 0, 128, 192, 64, 0, 64, 0, 0, 192, 0]}
  - {case: "one_number_is_the_number_of_bits", targets: [numpy, torch], modes: [eager], of: "values: output 0", says: "float32", at: "1 3 5 8-9 12 14 18-19 22 25-26 28 34-35 37-40 42 50-51 53-55 57 60 63-64 67 69 73 75 78 83-85 87 89 91 93-96 99 101 104-105 109-111 113-115 118", gives: [64, 128, 192, 64, 192, 64, 128, 64, 64, 128, 0, 0, 64, 128, 192, 0, 0, 64, 0, 192, 128, 0, 64, 128, 128, 128, 192, 0, 192, 0, 0, 128, 0, 64, 0, 64, 192, 64, 192, 0, 0, 0, 64, 0, 128, 0, 128, 192, 64, 0, 64, 0, 0, 192, 0]}
  - {case: "one_number_is_the_number_of_bits", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "1 3 5 8-9 12 14 18-19 22 25-26 28 34-35 37-40 42 50-51 53-55 57 60-61 63-64 67-75 77-78 80 83-85 87-97 99 101-102 104-106 109-115 117-118", gives: [64, 128, 192, 64, 192, 64, 128, 64, 64, 128, 0, 0, 64, 128, 192, 0, 0, 64, 0, 192, 128, 0, 64, 128, 128, 128, 128, 0, 0, 128, 0, 0, 0, 0, 128, 128, 128, 128, 0, 128, 0, 128, 0, 0, 128, 0, 0, 128, 128, 0, 0, 0, 0, 0, 0, 128, 128, 0, 0, 128, 128, 128, 0, 0, 0, 0, 0, 0, 128, 128, 0]}
