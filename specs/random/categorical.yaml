title: categorical draws class indices in proportion to the softmax of each row
inputs:
  logits: [[0, 1, 2], [5, 3, 4]]
cases:
  frequencies:
    call: random.categorical(logits, 4000, seed=1)
    modes: [eager, traced, jit]
    expect:
      shape: [2, 4000]
      dtype: int32
      range: [0, 2]
      # 0.04 is 5 standard errors of a frequency.
      holds: >-
        np.abs(np.eye(3)[result].mean(axis=1)
        - np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)) < 0.04
  seeds:
    call: "[random.categorical(logits, 20, seed=seed) for seed in (1, 1, 2)]"
    modes: [eager, jit]
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  impossible_classes:
    inputs: {logits: [[-inf, 0, -inf], [-1000, -inf, 1000]]}
    call: random.categorical(logits, 4, seed=1)
    modes: [eager]
    expect: {values: [[1, 1, 1, 1], [2, 2, 2, 2]]}
  dtype_argument:
    call: random.categorical(logits, 5, dtype="int16", seed=1)
    modes: [eager]
    expect: {shape: [2, 5], dtype: int16, range: [0, 2]}
  one_dimensional_logits:
    inputs: {logits: [0, 1, 2]}
    call: random.categorical(logits, 5, seed=1)
    modes: [eager]
    expect: {raises: ValueError}
