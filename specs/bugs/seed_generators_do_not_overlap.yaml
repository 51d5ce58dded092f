title: Generators with different seeds do not draw the same values
call: >-
  [random.uniform((6,), seed=generator)
  for generator in [random.SeedGenerator(1)] * 2 + [random.SeedGenerator(2)]]
modes: [eager]
expect:
  holds: result[1] != result[2]
