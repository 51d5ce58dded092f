title: SpatialDropout1D drops whole channels of a sample in training, and scales up the rest
inputs:
  x: {shape: [40, 3, 25], range: [1, 2]}
layers:
  drop: layers.SpatialDropout1D(0.25, seed=1)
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
        - np.ptp(np.sign(result), axis=1) == 0
        - np.abs(np.mean(result == 0) - 0.25) < 0.07
  a_seed_repeats:
    layers: {twin: "layers.SpatialDropout1D(0.25, seed=1)"}
    call: "[drop(x, training=True), twin(x, training=True)]"
    expect: {holds: "result[0] == result[1]"}
  nan:
    inputs: {x: [[[nan, inf]]]}
    call: drop(x)
    reference: x
  mixed_precision:
    layers: {drop: "layers.SpatialDropout1D(0.25, seed=1, dtype='mixed_float16')"}
    expect: {dtype: float16, range: [0, 2.67]}
  wrong_rank:
    inputs: {x: [[1, 2]]}
    expect: {raises: ValueError}
