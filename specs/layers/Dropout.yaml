title: Dropout zeroes a fraction of its input in training and scales up the rest
inputs:
  x: {shape: [40, 5, 20], range: [1, 2]}
params: {options: {}}
layers:
  drop: layers.Dropout(0.25, seed=1, **options)
call: drop(x, training=True)
modes: [eager, symbolic]
cases:
  inference:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    call: drop(x)
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    reference: x
    expect: {shape: [null, 3, 4], dtype: float32}
  training:
    also: [traced, jit]
    expect:
      dtype: float32
      holds:
        - np.isclose(result, x / 0.75) | (result == 0)
        - np.abs(np.mean(result == 0) - 0.25) < 0.035
  noise_shape:
    params: {options: {noise_shape: (None, 1, 20)}}
    expect:
      holds: ["(result == 0) == (result[:, :1] == 0)", "np.any(result == 0)"]
  a_seed_repeats_and_each_call_moves_on:
    layers: {twin: "layers.Dropout(0.25, seed=1)"}
    call: "[drop(x, training=True), twin(x, training=True), drop(x, training=True)]"
    expect:
      holds: ["result[0] == result[1]", "np.any(result[0] != result[2])"]
  nan:
    inputs: {x: [[nan, inf]]}
    call: drop(x)
    reference: x
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16, range: [0, 2.67]}
  rate_out_of_range:
    layers: {drop: layers.Dropout(1.5)}
    expect: {raises: ValueError}
