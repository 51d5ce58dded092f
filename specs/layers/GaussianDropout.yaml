title: GaussianDropout multiplies by noise of mean 1 and variance rate / (1 - rate) in training
inputs:
  x: {shape: [50, 80], range: [3, 3]}
layers:
  drop: layers.GaussianDropout(0.2, seed=1)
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
    expect: {dtype: float32, mean: 3, std: 1.5}
  a_seed_repeats:
    layers: {twin: "layers.GaussianDropout(0.2, seed=1)"}
    call: "[drop(x, training=True), twin(x, training=True)]"
    expect: {holds: "result[0] == result[1]"}
  nan_and_zero_survive:
    inputs: {x: [[nan, 0]]}
    reference: x
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16, mean: 3, std: 1.5}
  rate_out_of_range:
    layers: {drop: layers.GaussianDropout(1.5)}
    expect: {raises: ValueError}
