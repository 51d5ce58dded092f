title: compute_float8_amax_history puts a tensor's largest size first, in place of the oldest entry
since: "3.3"
inputs:
  x: [[1, -7], [3, 2]]
  history: [10, 20, 30, 40]
modes: [eager]
cases:
  main:
    call: keras.quantizers.compute_float8_amax_history(x, history)
    also: [symbolic, traced, jit]
    # As in Transformer Engine, the newest entry is first, and the others follow from the oldest.
    expect: {values: [7, 30, 40, 10], dtype: float32}
  keeps_the_latest_sizes:
    layers: {kept: "keras.Variable([0.0, 0.0, 0.0])"}
    steps:
      add:
        repeat: {t: [1, 2, 3, 4, 5]}
        call: (kept.assign(keras.quantizers.compute_float8_amax_history(t * x, amax_history=kept.value)), ops.sort(kept))[1]
        reference: 7.0 * np.maximum([t - 2, t - 1, t], 0)
  dtype_is_the_historys:
    matrix: {given: [float16, bfloat16]}
    call: keras.quantizers.compute_float8_amax_history(ops.cast(x, given), history)
    expect: {values: [7, 30, 40, 10], dtype: float32}
  one_entry:
    inputs: {x: -2, history: [5]}
    call: keras.quantizers.compute_float8_amax_history(x, history)
    expect: {values: [2]}
  infinity:
    inputs: {x: [1, -inf]}
    call: keras.quantizers.compute_float8_amax_history(x, history)
    expect: {values: [inf, 30, 40, 10]}
