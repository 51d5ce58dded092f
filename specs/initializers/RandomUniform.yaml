title: RandomUniform draws uniformly from minval up to maxval
modes: [eager]
cases:
  moments:
    call: initializers.RandomUniform(minval=-1, maxval=5, seed=1)((50, 80))
    modes: [eager, jit]
    expect:
      shape: [50, 80]
      dtype: float32
      range: [-1, 5]
      mean: 2
      std: 6 / np.sqrt(12)
      holds: [result.min() < -0.97, 4.97 < result.max() < 5]
  defaults:
    call: initializers.RandomUniform(seed=1)((50, 80))
    expect: {range: [-0.05, 0.05], holds: [result.min() < -0.0495, result.max() > 0.0495]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: initializers.RandomUniform(-1, 5, seed=1)((50, 80), dtype)
    expect: {dtype: dtype, mean: 2, std: 6 / np.sqrt(12)}
  follows_floatx:
    config: {floatx: float16}
    call: initializers.RandomUniform(seed=1)((2, 3))
    compare: [shape, dtype]
    expect: {shape: [2, 3], dtype: float16}
  integer_seed:
    call: "[init((3, 4)) for init in [initializers.RandomUniform(seed=0)] * 2 + [initializers.RandomUniform(seed=n) for n in (0, 1)]]"
    expect: {holds: ["result[0] == result[1]", "result[0] == result[2]", "result[0] != result[3]"]}
  seed_generator_advances:
    call: "[init((3, 4)) for init in [initializers.RandomUniform(seed=random.SeedGenerator(7)) for copy in range(2)] * 2]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]", "result[2] == result[3]"]}
  unseeded_instance_repeats_only_itself:
    call: "[init((3, 4)) for init in [initializers.RandomUniform(), initializers.RandomUniform()] * 2]"
    expect: {holds: ["result[0] == result[2]", "result[0] != result[1]"]}
  config:
    call: >-
      [init((3, 4, 5)) for made in [initializers.RandomUniform(minval=-1, maxval=5, seed=1)]
      for init in (made, made.from_config(made.get_config()))]
    expect: {holds: "result[0] == result[1]"}
