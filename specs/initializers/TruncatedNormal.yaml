title: TruncatedNormal draws from a normal distribution, and draws again beyond two standard deviations
modes: [eager]
cases:
  moments:
    call: initializers.TruncatedNormal(mean=2, stddev=3, seed=1)((50, 80))
    modes: [eager, jit]
    expect:
      shape: [50, 80]
      dtype: float32
      range: [-4, 8]
      mean: 2
      std: 3 * scipy.stats.truncnorm.std(-2, 2)
      holds: [result.min() < -3.8, result.max() > 7.8]
  defaults:
    call: initializers.TruncatedNormal(seed=1)((50, 80))
    expect: {range: [-0.1, 0.1], holds: [result.min() < -0.095, result.max() > 0.095]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: initializers.TruncatedNormal(2, 3, seed=1)((50, 80), dtype)
    expect: {dtype: dtype, mean: 2, std: "3 * scipy.stats.truncnorm.std(-2, 2)"}
  follows_floatx:
    config: {floatx: float16}
    call: initializers.TruncatedNormal(seed=1)((2, 3))
    compare: [shape, dtype]
    expect: {shape: [2, 3], dtype: float16}
  integer_seed:
    call: "[init((3, 4)) for init in [initializers.TruncatedNormal(seed=0)] * 2 + [initializers.TruncatedNormal(seed=n) for n in (0, 1)]]"
    expect: {holds: ["result[0] == result[1]", "result[0] == result[2]", "result[0] != result[3]"]}
  seed_generator_advances:
    call: "[init((3, 4)) for init in [initializers.TruncatedNormal(seed=random.SeedGenerator(7)) for copy in range(2)] * 2]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]", "result[2] == result[3]"]}
  unseeded_instance_repeats_only_itself:
    call: "[init((3, 4)) for init in [initializers.TruncatedNormal(), initializers.TruncatedNormal()] * 2]"
    expect: {holds: ["result[0] == result[2]", "result[0] != result[1]"]}
  config:
    call: >-
      [init((3, 4, 5)) for made in [initializers.TruncatedNormal(mean=2, stddev=3, seed=1)]
      for init in (made, made.from_config(made.get_config()))]
    expect: {holds: "result[0] == result[1]"}
