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
    known:
      - when: {backend: torch}
        fails: properties
        because: The torch backend adds the counter to the seed, so the generator seeded with n + 1 repeats the one seeded with n, one draw ahead.
        cause: torch-neighbouring-seeds-overlap
        severity: serious
        owner: keras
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "neighbouring_seeds_are_independent", targets: [torch], modes: [eager], of: "properties", says: "result[1] != result[2]"}
  - {case: "neighbouring_seeds_are_independent", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [6]", gives: [0.5349225, 0.1988032, 0.6592117, 0.6568903, 0.2327616, 0.4250614]}
  - {case: "neighbouring_seeds_are_independent", targets: [torch], modes: [eager], of: "result: output 1", says: "float32 [6]", gives: [0.5979273, 0.8452961, 0.9464102, 0.2965303, 0.5138019, 0.6443459]}
  - {case: "neighbouring_seeds_are_independent", targets: [torch], modes: [eager], of: "result: output 2", says: "float32 [6]", gives: [0.5979273, 0.8452961, 0.9464102, 0.2965303, 0.5138019, 0.6443459]}
