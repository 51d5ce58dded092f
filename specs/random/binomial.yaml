title: binomial counts the successes in a number of trials
since: "3.1"
cases:
  moments:
    call: random.binomial((50, 80), counts=25.0, probabilities=0.2, seed=1)
    expect:
      shape: [50, 80]
      dtype: float32
      range: [0, 25]
      mean: 5
      std: 2
      holds: result == np.round(result)
  seeds:
    call: "[random.binomial((6,), 100.0, 0.5, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  integer_counts:
    call: random.binomial((2000,), 25, 0.2, seed=1)
    modes: [eager]
    expect: {dtype: float32, mean: 5, std: 2}
  parameters_broadcast:
    call: random.binomial((2, 3), [[4.0], [9.0]], [0.0, 1.0, 1.0], seed=1)
    modes: [eager]
    expect: {values: [[0, 4, 4], [0, 9, 9]]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.binomial((2000,), 25.0, 0.2, dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, mean: 5, std: 2}
