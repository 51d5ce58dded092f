title: VarianceScaling draws around 0, with a variance of scale over the fan that its mode names
# Most cases draw uniformly, because the largest of 4,000 values gives the fan to within 1%.
params: {shape: [50, 80], axes: {}}
call: initializers.VarianceScaling(scale=5, mode=fan, distribution="uniform", seed=1, **axes)(shape)
modes: [eager]
cases:
  rank_2:
    matrix: &each_mode {fan: [fan_in, fan_out, fan_avg]}
    params: {fans: {fan_in: 50, fan_out: 80, fan_avg: 65}}
    expect: &uniform
      dtype: float32
      mean: 0
      std: np.sqrt(5 / fans[fan])
      holds: 0.995 < np.abs(result).max() / np.sqrt(15 / fans[fan]) < 1.000001
  rank_3:
    matrix: *each_mode
    params: {shape: [4, 20, 50], fans: {fan_in: 80, fan_out: 200, fan_avg: 140}}
    expect: *uniform
  rank_4:
    matrix: *each_mode
    params: {shape: [2, 5, 10, 40], fans: {fan_in: 100, fan_out: 400, fan_avg: 250}}
    expect: *uniform
  one_input_unit:
    params: {shape: [1, 4000], fan: fan_in, fans: {fan_in: 1}}
    expect: *uniform
  one_output_unit:
    params: {shape: [4000, 1], fan: fan_out, fans: {fan_out: 1}}
    expect: *uniform
  # The documentation gives no fans below rank 2. A vector's are its length, and a scalar's are 1.
  rank_1:
    matrix: *each_mode
    params: {shape: [4000], fans: {fan_in: 4000, fan_out: 4000, fan_avg: 4000}}
    expect: *uniform
  rank_0:
    matrix: *each_mode
    call: ops.stack([initializers.VarianceScaling(3, fan, "uniform", seed=n)(()) for n in range(100)])
    expect: {shape: [100], range: [-3, 3], holds: np.abs(result).max() > 2.6}
  chosen_axes:
    matrix: *each_mode
    params:
      shape: [2, 5, 10, 40]
      axes: {input_axes: [0, -2], output_axes: [1, 3]}
      fans: {fan_in: 20, fan_out: 200, fan_avg: 110}
    expect: *uniform
  no_axis_leaves_a_fan_of_one:
    matrix: *each_mode
    params: {axes: {input_axes: [], output_axes: []}, fans: {fan_in: 1, fan_out: 1, fan_avg: 1}}
    expect: *uniform
  input_axes_alone:
    params: {axes: {input_axes: [1]}, fan: fan_in}
    expect: {std: np.sqrt(5 / 80)}
  output_axes_alone:
    params: {axes: {output_axes: [0]}, fan: fan_out}
    expect: {std: np.sqrt(5 / 50)}
  empty:
    matrix: *each_mode
    params: {shape: [0, 0]}
    expect: {shape: [0, 0]}
  truncated_normal:
    call: initializers.VarianceScaling(5, "fan_out", "truncated_normal", seed=1)((50, 80))
    modes: [eager, jit]
    # The variance is that after the cut at two standard deviations, which leaves 0.8796256 of the deviation.
    expect: &truncated
      shape: [50, 80]
      dtype: float32
      mean: 0
      std: 0.25
      holds: 0.98 < np.abs(result).max() / (2 * 0.25 / 0.8796256) < 1.000001
  # An older spelling, which saved models still hold.
  normal_means_truncated:
    matrix: {name: [normal, NORMAL]}
    call: initializers.VarianceScaling(5, "fan_out", name, seed=1)((50, 80))
    expect: *truncated
  defaults:
    call: initializers.VarianceScaling(seed=1)((16, 250))
    expect: {<<: *truncated, shape: [16, 250]}
  untruncated_normal:
    call: initializers.VarianceScaling(5, "fan_out", "untruncated_normal", seed=1)((500, 80))
    expect:
      mean: 0
      std: 0.25
      holds:
        - np.abs(np.mean(np.abs(result) < 0.25) - 0.6827) < 0.012
        - np.abs(np.mean(np.abs(result) > 0.5) - 0.0455) < 0.006
  dtypes:
    matrix: {dtype: [float16, bfloat16], name: [uniform, truncated_normal, untruncated_normal]}
    call: initializers.VarianceScaling(5, "fan_out", name, seed=1)((50, 80), dtype)
    expect: {dtype: dtype, mean: 0, std: 0.25}
  follows_floatx:
    config: {floatx: float16}
    call: initializers.VarianceScaling(seed=1)((2, 3))
    compare: [shape, dtype]
    expect: {shape: [2, 3], dtype: float16}
  each_distribution_follows_its_seed:
    matrix: {name: [uniform, truncated_normal, untruncated_normal]}
    call: "[initializers.VarianceScaling(distribution=name, seed=n)((3, 4)) for n in (1, 1, 2)]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]"]}
  integer_seed:
    call: "[init((3, 4)) for init in [initializers.VarianceScaling(seed=0)] * 2 + [initializers.VarianceScaling(seed=n) for n in (0, 1)]]"
    expect: {holds: ["result[0] == result[1]", "result[0] == result[2]", "result[0] != result[3]"]}
  seed_generator_advances:
    call: "[init((3, 4)) for init in [initializers.VarianceScaling(seed=random.SeedGenerator(7)) for copy in range(2)] * 2]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]", "result[2] == result[3]"]}
  unseeded_instance_repeats_only_itself:
    call: "[init((3, 4)) for init in [initializers.VarianceScaling(), initializers.VarianceScaling()] * 2]"
    expect: {holds: ["result[0] == result[2]", "result[0] != result[1]"]}
  config:
    matrix: *each_mode
    call: >-
      [init((3, 4, 5)) for made in [initializers.VarianceScaling(5, fan, "uniform", 1, input_axes=[0], output_axes=[1])]
      for init in (made, made.from_config(made.get_config()))]
    expect: {holds: "result[0] == result[1]"}
  scale_must_be_positive:
    matrix: {scale: [0, -1]}
    call: initializers.VarianceScaling(scale=scale)
    expect: {raises: {type: ValueError, match: scale}}
  small_scale:
    call: initializers.VarianceScaling(scale=0.005, seed=1)((50, 80))
    expect: {std: 0.01}
  unknown_mode:
    call: initializers.VarianceScaling(mode="fan_sum")
    expect: {raises: {type: ValueError, match: mode}}
  unknown_distribution:
    call: initializers.VarianceScaling(distribution="cauchy")
    expect: {raises: {type: ValueError, match: distribution}}
