title: Generators with different seeds do not draw the same values
call: >-
  [random.uniform((6,), seed=generator)
  for generator in [random.SeedGenerator(1)] * 2 + [random.SeedGenerator(2)]]
modes: [eager]
expect:
  holds: result[1] != result[2]
known:
  - when: {backend: torch}
    fails: properties
    because: The torch backend adds the counter to the seed, so the generator seeded with n + 1 repeats the one seeded with n, one draw ahead.
