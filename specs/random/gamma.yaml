title: gamma draws from a gamma distribution of scale 1
cases:
  moments:
    call: random.gamma((50, 80), alpha=4.0, seed=1)
    expect: {shape: [50, 80], dtype: float32, mean: 4, std: 2, holds: result > 0}
  seeds:
    call: "[random.gamma((6,), 2.0, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  alpha_below_one:
    call: random.gamma((4000,), 0.25, seed=1)
    modes: [eager]
    expect: {mean: 0.25, std: 0.5, holds: result >= 0}
  integer_alpha:
    call: random.gamma((2000,), 4, seed=1)
    modes: [eager]
    expect: {dtype: float32, mean: 4, std: 2}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.gamma((2000,), 4.0, dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, mean: 4, std: 2}
