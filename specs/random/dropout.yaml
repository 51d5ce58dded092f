title: dropout zeroes a share of the values, and scales the rest to keep the mean
inputs:
  x: {shape: [50, 80], range: [1, 2]}
cases:
  drops_and_scales:
    call: random.dropout(x, 0.25, seed=1)
    modes: [eager, traced, jit]
    expect:
      shape: [50, 80]
      dtype: float32
      holds:
        - (result == 0) | np.isclose(result, x / 0.75)
        - np.abs(np.mean(result == 0) - 0.25) < 0.035  # 5 standard errors
  seeds:
    call: "[random.dropout(x, 0.5, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  noise_shape_shares_the_draw:
    matrix: {noise_shape: [[50, 1], [null, 1]]}
    call: random.dropout(x, 0.5, noise_shape=noise_shape, seed=1)
    modes: [eager]
    expect:
      holds: ["(result == 0) == (result[:, :1] == 0)", "0.1 < np.mean(result == 0) < 0.9"]
  rates_zero_and_one:
    matrix: {rate: [0.0, 1.0]}
    call: random.dropout(x, rate, seed=1)
    reference: x * (1 - rate)
    modes: [eager]
  kept_nan_stays:
    call: random.dropout(x * nan, 0.25, seed=1)
    modes: [eager]
    expect:
      holds: ["np.isnan(result) | (result == 0)", "np.mean(np.isnan(result)) > 0.7"]
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    call: random.dropout(x, 0.5, seed=1)
    modes: [eager]
    expect: {dtype: dtype, holds: (result == 0) | (result == 2 * x)}
