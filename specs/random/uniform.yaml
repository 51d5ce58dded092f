title: uniform draws evenly from [minval, maxval), and the same seed draws the same values
cases:
  moments:
    call: random.uniform((50, 80), minval=-2, maxval=4, seed=1)
    expect: {shape: [50, 80], dtype: float32, range: [-2, 4], mean: 1, std: 3 ** 0.5}
  seeds:
    call: "[random.uniform((6,), seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.uniform((2000,), dtype=dtype, seed=1)
    modes: [eager]
    expect: {dtype: dtype, range: [0, 1], mean: 0.5, std: 12 ** -0.5}
  excludes_maxval:
    matrix: {dtype: [float16, bfloat16]}
    call: random.uniform((40000,), dtype=dtype, seed=1)
    modes: [eager]
    expect: {holds: result < 1}
  scalar:
    call: random.uniform((), 2, 3, seed=1)
    modes: [eager]
    expect: {shape: [], range: [2, 3]}
  integer_dtype:
    call: random.uniform((3,), 0, 5, dtype="int32", seed=1)
    modes: [eager]
    expect: {raises: ValueError}
