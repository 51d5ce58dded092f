title: A SeedGenerator gives a new seed for each draw, in a sequence that its own seed fixes
modes: [eager]
cases:
  advances:
    call: "[random.uniform((6,), seed=seed) for seed in [random.SeedGenerator(7)] * 3]"
    expect:
      shape: [6]
      dtype: float32
      holds: ["result[0] != result[1]", "result[1] != result[2]", "result[0] != result[2]"]
  same_seed_same_sequence:
    call: >-
      [random.uniform((6,), seed=generator)
      for generator in [random.SeedGenerator(seed) for seed in (7, 7, 8)] * 2]
    expect:
      holds: ["result[0] == result[1]", "result[3] == result[4]", "result[0] != result[2]"]
  neighbouring_seeds_are_independent:
    call: >-
      [random.uniform((6,), seed=generator)
      for generator in [random.SeedGenerator(7)] * 2 + [random.SeedGenerator(8)]]
    expect: {holds: "result[1] != result[2]"}
  unseeded_generators_differ:
    call: "[random.uniform((6,), seed=random.SeedGenerator()) for attempt in range(2)]"
    expect: {holds: "np.any(result[0] != result[1])"}
  config_keeps_the_seed:
    call: >-
      [random.uniform((6,), seed=generator) for generator in
      (random.SeedGenerator(7), random.SeedGenerator.from_config(random.SeedGenerator(7).get_config()))]
    expect: {holds: "result[0] == result[1]"}
  seed_is_not_an_integer:
    call: random.SeedGenerator("seven").next()
    expect: {raises: {type: TypeError, match: to be an integer}}
