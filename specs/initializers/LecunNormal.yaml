title: LecunNormal draws from a truncated normal distribution around 0, with a variance of 1 / fan_in
modes: [eager]
cases:
  matrix:
    call: initializers.LecunNormal(seed=1)((50, 80))
    modes: [eager, jit]
    expect:
      shape: [50, 80]
      dtype: float32
      mean: 0
      std: np.sqrt(1 / 50)
      # The variance is that after the cut at two standard deviations, which leaves 0.8796256 of the deviation.
      holds: 0.98 < np.abs(result).max() / (2 * np.sqrt(1 / 50) / 0.8796256) < 1.000001
  convolution_kernel:
    call: initializers.LecunNormal(seed=1)((2, 5, 10, 40))
    expect: {shape: [2, 5, 10, 40], mean: 0, std: np.sqrt(1 / 100)}
  chosen_axes:
    call: initializers.LecunNormal(seed=1, input_axes=[0], output_axes=[1])((4, 20, 50))
    expect: {shape: [4, 20, 50], mean: 0, std: np.sqrt(1 / 4)}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: initializers.LecunNormal(seed=1)((50, 80), dtype)
    expect: {dtype: dtype, mean: 0, std: np.sqrt(1 / 50)}
  integer_seed:
    call: "[init((3, 4)) for init in [initializers.LecunNormal(seed=0)] * 2 + [initializers.LecunNormal(seed=n) for n in (0, 1)]]"
    expect: {holds: ["result[0] == result[1]", "result[0] == result[2]", "result[0] != result[3]"]}
  seed_generator_advances:
    call: "[init((3, 4)) for init in [initializers.LecunNormal(seed=random.SeedGenerator(7)) for copy in range(2)] * 2]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]", "result[2] == result[3]"]}
  unseeded_instance_repeats_only_itself:
    call: "[init((3, 4)) for init in [initializers.LecunNormal(), initializers.LecunNormal()] * 2]"
    expect: {holds: ["result[0] == result[2]", "result[0] != result[1]"]}
  config:
    call: >-
      [init((3, 4, 5)) for made in [initializers.LecunNormal(seed=1, input_axes=[0], output_axes=[1])]
      for init in (made, made.from_config(made.get_config()))]
    expect: {holds: "result[0] == result[1]"}
