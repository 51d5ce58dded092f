title: LecunUniform draws uniformly around 0, with a variance of 1 / fan_in
modes: [eager]
cases:
  matrix:
    call: initializers.LecunUniform(seed=1)((50, 80))
    modes: [eager, jit]
    expect:
      shape: [50, 80]
      dtype: float32
      mean: 0
      std: np.sqrt(1 / 50)
      holds: 0.99 < np.abs(result).max() / np.sqrt(3 * 1 / 50) < 1.000001
  convolution_kernel:
    call: initializers.LecunUniform(seed=1)((2, 5, 10, 40))
    expect: {shape: [2, 5, 10, 40], mean: 0, std: np.sqrt(1 / 100)}
  chosen_axes:
    call: initializers.LecunUniform(seed=1, input_axes=[0], output_axes=[1])((4, 20, 50))
    expect: {shape: [4, 20, 50], mean: 0, std: np.sqrt(1 / 4)}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: initializers.LecunUniform(seed=1)((50, 80), dtype)
    expect: {dtype: dtype, mean: 0, std: np.sqrt(1 / 50)}
  integer_seed:
    call: "[init((3, 4)) for init in [initializers.LecunUniform(seed=0)] * 2 + [initializers.LecunUniform(seed=n) for n in (0, 1)]]"
    expect: {holds: ["result[0] == result[1]", "result[0] == result[2]", "result[0] != result[3]"]}
  seed_generator_advances:
    call: "[init((3, 4)) for init in [initializers.LecunUniform(seed=random.SeedGenerator(7)) for copy in range(2)] * 2]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]", "result[2] == result[3]"]}
  unseeded_instance_repeats_only_itself:
    call: "[init((3, 4)) for init in [initializers.LecunUniform(), initializers.LecunUniform()] * 2]"
    expect: {holds: ["result[0] == result[2]", "result[0] != result[1]"]}
  config:
    call: >-
      [init((3, 4, 5)) for made in [initializers.LecunUniform(seed=1, input_axes=[0], output_axes=[1])]
      for init in (made, made.from_config(made.get_config()))]
    expect: {holds: "result[0] == result[1]"}
