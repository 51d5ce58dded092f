title: AlphaDropout keeps zero mean and unit variance while it drops values in training
since: "3.1"
inputs:
  # Uniform, with unit variance.
  x: {shape: [40, 5, 20], range: [-1.732, 1.732]}
params: {options: {}}
layers:
  drop: layers.AlphaDropout(0.25, seed=1, **options)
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
      mean: 0
      std: 1
      # A dropped value goes to SELU's floor, which lies below every input.
      holds: np.abs(np.mean(result == result.min()) - 0.25) < 0.035
  noise_shape:
    params: {options: {noise_shape: (None, 1, 20)}}
    expect:
      holds: "(result == result.min()) == (result[:, :1] == result.min())"
  a_seed_repeats:
    layers: {twin: "layers.AlphaDropout(0.25, seed=1)"}
    call: "[drop(x, training=True), twin(x, training=True)]"
    expect: {holds: "result[0] == result[1]"}
  nan:
    inputs: {x: [[nan, inf]]}
    call: drop(x)
    reference: x
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16, mean: 0, std: 1}
  rate_out_of_range:
    layers: {drop: layers.AlphaDropout(1.5)}
    expect: {raises: ValueError}
