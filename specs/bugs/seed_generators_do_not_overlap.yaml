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
    cause: torch-neighbouring-seeds-overlap
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager], of: "properties", says: "result[1] != result[2]"}
  - {case: "default", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [6]", gives: [0.7576316, 0.2793109, 0.4030693, 0.7346845, 0.02928156, 0.7998586]}
  - {case: "default", targets: [torch], modes: [eager], of: "result: output 1", says: "float32 [6]", gives: [0.6146951, 0.3810129, 0.6371143, 0.4744611, 0.7135938, 0.6190364]}
  - {case: "default", targets: [torch], modes: [eager], of: "result: output 2", says: "float32 [6]", gives: [0.6146951, 0.3810129, 0.6371143, 0.4744611, 0.7135938, 0.6190364]}
