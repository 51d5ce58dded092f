title: RandomElasticTransform displaces the pixels of some images smoothly, in training only
since: "3.10"
inputs:
  x: {shape: [1, 20, 24, 1], range: [1, 2]}
params: {options: {}}
layers:
  bend: layers.RandomElasticTransform((1, 1), (1, 1), seed=1, **options)
call: bend(x, training=True)
modes: [eager]
cases:
  inference:
    call: bend(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    inputs: {x: {shape: [null, 4, 5, 3], range: [1, 2]}}
  training:
    inputs: {x: {shape: [1, 20, 24, 1], range: [1, 2], mask: [false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: {dtype: float32, range: [1, 2], holds: "np.isin(result, x).mean() < 0.5"}
  nearest_with_a_negative_fill_value:
    params: {options: {interpolation: nearest, fill_mode: constant, fill_value: -7.0, value_range: (-9, 9)}}
    expect: {holds: ["np.isin(result, x) | (result == -7)", "(result == -7).any()"]}
  channels_first:
    params: {options: {interpolation: nearest, data_format: channels_first}}
    call: ops.moveaxis(bend(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    expect: {holds: ["np.isin(result, x)", "(result != x).mean() > 0.1"]}
  switched_off:
    matrix: {options: [{factor: 0.0}, {scale: 0.0}]}
    layers: {bend: layers.RandomElasticTransform(**options)}
    reference: x
  nan:
    call: bend(x * nan, training=True)
    expect: {holds: np.isnan(result)}
  seeds:
    call: "[layers.RandomElasticTransform((1, 1), (1, 1), seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
