title: RandomErasing fills a random rectangle of some images, in training only
since: "3.9"
inputs:
  x: {shape: [null, 4, 6, 3], range: [100, 200]}
params: {options: {fill_value: 7}}
layers:
  # As in the paper, the scale is the rectangle's share of the area.
  erase: layers.RandomErasing((1, 1), (0.25, 0.25), seed=1, **options)
call: erase(x, training=True)
modes: [eager]
cases:
  inference:
    call: erase(x, training=False)
    reference: x
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
    inputs: {x: {shape: [null, 4, 5, 3], range: [0, 255]}}
  training:
    inputs: {x: {shape: [null, 4, 6, 3], range: [100, 200], mask: [true, false]}}
    masking: drops
    also: [symbolic, jit, reload]
    expect: &a_quarter
      dtype: float32
      holds: ["(result == x) | (result == 7)", "(result == 7).all(-1).mean((1, 2)) == 0.25"]
  channels_first:
    params: {options: {fill_value: 7, data_format: channels_first}}
    call: ops.moveaxis(erase(ops.moveaxis(x, 3, 1), training=True), 1, 3)
    expect: *a_quarter
  one_fill_value_for_each_channel:
    params: {options: {fill_value: (1, 2, 3)}}
    expect: {holds: "(result == [1, 2, 3]).all(-1).mean((1, 2)) == 0.25"}
  noise_keeps_to_the_range:
    inputs: {x: {shape: [2, 4, 6, 3], range: [0, 1]}}
    params: {options: {value_range: (0, 1)}}
    expect: {range: [0, 1], holds: ["(result != x).mean() == 0.25", "len(np.unique(result[result != x])) > 3"]}
  never_applied_with_nan:
    inputs: {x: [[[1], [nan]], [[3], [4]]]}
    layers: {erase: "layers.RandomErasing(0.0, (1, 1))"}
    reference: x
  seeds:
    inputs: {x: {shape: [24, 4, 5, 3], range: [0, 255]}}
    call: "[layers.RandomErasing(seed=seed)(x, training=True) for seed in (1, 1, 2)]"
    reference: null
    expect: {holds: ["result[0] == result[1]", "(result[0] != result[2]).any()"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
