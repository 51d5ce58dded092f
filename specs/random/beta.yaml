title: beta draws from a beta distribution
since: "3.1"
cases:
  moments:
    call: random.beta((50, 80), alpha=2.0, beta=5.0, seed=1)
    expect:
      shape: [50, 80]
      dtype: float32
      range: [0, 1]
      mean: 2 / 7
      std: scipy.stats.beta.std(2, 5)
  seeds:
    call: "[random.beta((6,), 2.0, 5.0, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  parameters_broadcast:
    inputs: {a: [1, 3, 9], b: [3]}
    call: random.beta((2000, 3), a, b, seed=1)
    modes: [eager]
    expect:
      shape: [2000, 3]
      holds: np.abs(result.mean(axis=0) - a / (a + b)) < 0.025  # over 5 standard errors
  small_parameters:
    call: random.beta((4000,), 0.01, 0.01, seed=1)
    modes: [eager]
    expect: {range: [0, 1], holds: "np.mean(np.abs(result - 0.5) < 0.1) < 0.02"}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.beta((2000,), 2.0, 5.0, dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, range: [0, 1], mean: 2 / 7, std: (10 / 392) ** 0.5}
