title: truncated_normal draws from a normal distribution cut off at two standard deviations
cases:
  moments:
    call: random.truncated_normal((50, 80), mean=2, stddev=3, seed=1)
    expect:
      shape: [50, 80]
      dtype: float32
      range: [-4, 8]
      mean: 2
      std: 3 * scipy.stats.truncnorm.std(-2, 2)
  seeds:
    call: "[random.truncated_normal((6,), seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.truncated_normal((2000,), dtype=dtype, seed=1)
    modes: [eager]
    expect:
      dtype: dtype
      range: [-2, 2]
      mean: 0
      std: scipy.stats.truncnorm.std(-2, 2)
  no_outlier_in_millions:
    call: ops.max(ops.abs(random.truncated_normal((3000000,), seed=1)))
    modes: [eager]
    expect: {range: [1.99, 2]}
