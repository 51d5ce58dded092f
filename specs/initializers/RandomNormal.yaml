title: RandomNormal draws from a normal distribution
modes: [eager]
cases:
  moments:
    call: initializers.RandomNormal(mean=2, stddev=3, seed=1)((50, 80))
    modes: [eager, jit]
    expect:
      shape: [50, 80]
      dtype: float32
      mean: 2
      std: 3
      holds:
        - np.abs(np.mean(np.abs(result - 2) < 3) - 0.6827) < 0.04
        - np.abs(np.mean(np.abs(result - 2) > 6) - 0.0455) < 0.017
    except: [torch_draws_outside_the_compiler]
  defaults:
    call: initializers.RandomNormal(seed=1)((200, 200))
    expect: {mean: 0, std: 0.05}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: initializers.RandomNormal(2, 3, seed=1)((50, 80), dtype)
    expect: {dtype: dtype, mean: 2, std: 3}
  follows_floatx:
    config: {floatx: float16}
    call: initializers.RandomNormal(seed=1)((2, 3))
    compare: [shape, dtype]
    expect: {shape: [2, 3], dtype: float16}
  integer_seed:
    call: "[init((3, 4)) for init in [initializers.RandomNormal(seed=0)] * 2 + [initializers.RandomNormal(seed=n) for n in (0, 1)]]"
    expect: {holds: ["result[0] == result[1]", "result[0] == result[2]", "result[0] != result[3]"]}
  seed_generator_advances:
    call: "[init((3, 4)) for init in [initializers.RandomNormal(seed=random.SeedGenerator(7)) for copy in range(2)] * 2]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]", "result[2] == result[3]"]}
  unseeded_instance_repeats_only_itself:
    call: "[init((3, 4)) for init in [initializers.RandomNormal(), initializers.RandomNormal()] * 2]"
    expect: {holds: ["result[0] == result[2]", "result[0] != result[1]"]}
  config:
    call: >-
      [init((3, 4, 5)) for made in [initializers.RandomNormal(mean=2, stddev=3, seed=1)]
      for init in (made, made.from_config(made.get_config()))]
    expect: {holds: "result[0] == result[1]"}
  # All random initializers share the handling of seeds, so the cases below stand for the others too.
  config_keeps_a_seed_generator:
    call: >-
      [init((3, 4)) for made in [initializers.RandomNormal(seed=random.SeedGenerator(7))]
      for init in [made, made.from_config(made.get_config())] * 2]
    expect: {holds: ["result[0] == result[1]", "result[2] == result[3]", "result[1] != result[3]"]}
  # Layers copy an initializer in this way, and count on each copy to draw values of its own.
  config_leaves_it_unseeded:
    call: "[init((3, 4)) for made in [initializers.RandomNormal()] for init in (made, made.from_config(made.get_config()))]"
    expect: {holds: "result[0] != result[1]"}
  unseeded_follows_the_global_seed:
    call: "[(keras.utils.set_random_seed(n), initializers.RandomNormal()((3, 4)))[1] for n in (5, 5, 6)]"
    expect: {holds: ["result[0] == result[1]", "result[0] != result[2]"]}
  seed_is_not_an_integer:
    call: initializers.RandomNormal(seed=1.5)
    expect: {raises: {type: ValueError, match: seed}}
