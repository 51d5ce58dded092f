title: A random function takes any seed of 32 bits, and gives the shape that it is asked for
matrix: {seed: [0, 2147483648, 4294967295]}
modes: [eager]
cases:
  normal:
    call: ops.all(random.normal((8,), seed=seed) == random.normal((8,), seed=seed))
    expect: {values: true}
  uniform:
    call: ops.all(random.uniform((8,), seed=seed) == random.uniform((8,), seed=seed))
    expect: {values: true}
  truncated_normal:
    call: ops.all(random.truncated_normal((8,), seed=seed) == random.truncated_normal((8,), seed=seed))
    expect: {values: true}
  randint:
    call: ops.all(random.randint((8,), 0, 1000, seed=seed) == random.randint((8,), 0, 1000, seed=seed))
    expect: {values: true}
  gamma:
    call: ops.all(random.gamma((8,), 2.0, seed=seed) == random.gamma((8,), 2.0, seed=seed))
    expect: {values: true}
  beta:
    call: ops.all(random.beta((8,), 2.0, 3.0, seed=seed) == random.beta((8,), 2.0, 3.0, seed=seed))
    expect: {values: true}
  binomial:
    call: ops.all(random.binomial((8,), 1000.0, 0.5, seed=seed) == random.binomial((8,), 1000.0, 0.5, seed=seed))
    expect: {values: true}
  shuffle:
    call: ops.all(random.shuffle(ops.arange(8), seed=seed) == random.shuffle(ops.arange(8), seed=seed))
    expect: {values: true}
  dropout:
    call: ops.all(random.dropout(ops.ones((8,)), 0.5, seed=seed) == random.dropout(ops.ones((8,)), 0.5, seed=seed))
    expect: {values: true}
  categorical:
    call: ops.all(random.categorical(ops.zeros((1, 9)), 8, seed=seed) == random.categorical(ops.zeros((1, 9)), 8, seed=seed))
    expect: {values: true}
  SeedGenerator:
    call: "[ops.any(random.normal((8,), seed=state) != random.normal((8,), seed=state)) for state in [random.SeedGenerator(seed)]][0]"
    expect: {values: true}
  normal_shapes:
    matrix: {shape: [(), [2, 1], (0, 3)]}
    call: tuple(random.normal(shape, seed=1).shape) == tuple(shape)
    expect: {values: true}
  uniform_shapes:
    matrix: {shape: [(), [2, 1], (0, 3)]}
    call: tuple(random.uniform(shape, seed=1).shape) == tuple(shape)
    expect: {values: true}
  truncated_normal_shapes:
    matrix: {shape: [(), [2, 1], (0, 3)]}
    call: tuple(random.truncated_normal(shape, seed=1).shape) == tuple(shape)
    expect: {values: true}
  randint_shapes:
    matrix: {shape: [(), [2, 1], (0, 3)]}
    call: tuple(random.randint(shape, 0, 1000, seed=1).shape) == tuple(shape)
    expect: {values: true}
  gamma_shapes:
    matrix: {shape: [(), [2, 1], (0, 3)]}
    call: tuple(random.gamma(shape, 2.0, seed=1).shape) == tuple(shape)
    expect: {values: true}
  beta_shapes:
    matrix: {shape: [(), [2, 1], (0, 3)]}
    call: tuple(random.beta(shape, 2.0, 3.0, seed=1).shape) == tuple(shape)
    expect: {values: true}
  binomial_shapes:
    matrix: {shape: [(), [2, 1], (0, 3)]}
    call: tuple(random.binomial(shape, 1000.0, 0.5, seed=1).shape) == tuple(shape)
    expect: {values: true}
