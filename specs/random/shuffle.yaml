title: shuffle reorders the elements along one axis
inputs:
  x: {shape: [12, 15]}
cases:
  first_axis:
    call: random.shuffle(x, seed=1)
    modes: [eager, traced, jit]
    expect:
      shape: [12, 15]
      dtype: float32
      holds: ["np.sort(result, axis=0) == np.sort(x, axis=0)", "np.mean(result != x) > 0.5"]
  last_axis:
    call: random.shuffle(x, axis=-1, seed=1)
    modes: [eager, jit]
    expect:
      holds: ["np.sort(result, axis=1) == np.sort(x, axis=1)", "np.mean(result != x) > 0.5"]
  seeds:
    call: "[random.shuffle(x, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    call: random.shuffle(x, seed=1)
    modes: [eager]
    expect: {dtype: dtype, holds: "np.sort(result, axis=0) == np.sort(x, axis=0)"}
  nan_is_moved:
    inputs: {x: [nan, 1, inf, nan]}
    call: random.shuffle(x, seed=1)
    modes: [eager]
    expect: {holds: np.isnan(result).sum() == 2}
  # The docstring leaves open whether a row stays whole, but the backends should agree.
  rows_move_whole:
    call: ops.all(ops.diff(random.shuffle(ops.sort(x, axis=1), seed=1), axis=1) >= 0)
    modes: [eager]
    compare: [values]
