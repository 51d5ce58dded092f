title: GaussianNoise adds noise of mean 0 in training
inputs:
  x: {shape: [50, 80], range: [3, 3]}
layers:
  noise: layers.GaussianNoise(0.5, seed=1)
call: noise(x, training=True)
modes: [eager, symbolic]
cases:
  inference:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    call: noise(x)
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    reference: x
    expect: {shape: [null, 3, 4], dtype: float32}
  training:
    also: [traced, jit]
    expect: {dtype: float32, mean: 3, std: 0.5}
  a_seed_repeats:
    layers: {twin: "layers.GaussianNoise(0.5, seed=1)"}
    call: "[noise(x, training=True), twin(x, training=True)]"
    expect: {holds: "result[0] == result[1]"}
  nan_and_infinity_survive:
    inputs: {x: [[nan, -inf]]}
    reference: x
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16, mean: 3, std: 0.5}
  negative_deviation:
    layers: {noise: layers.GaussianNoise(-1)}
    expect: {raises: ValueError}
