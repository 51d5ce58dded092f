title: AutoContrast stretches each channel of each image over the whole value range
since: "3.6"
inputs:
  x: {shape: [null, 4, 5, 3], range: [50, 200]}
params: {options: {}}
layers:
  stretch: layers.AutoContrast(**options)
call: stretch(x, training=False)
reference: 255 * (x - x.min((1, 2), keepdims=True)) / np.ptp(x, (1, 2), keepdims=True)
expect:
  # Dark pixels are differences of terms near 100, where float32 has steps of 8e-6.
  tolerance: {atol: 5e-5}
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 4, 5, 3], range: [50, 200], mask: [true, false]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  training:
    call: stretch(x, training=True)
  another_range_and_a_flat_channel:
    inputs: {x: [[[-0.5, 0.25], [0, 0.25], [0.5, 0.25]]]}
    params: {options: {value_range: (-1, 1)}}
    expect: {values: [[[-1, 0.25], [0, 0.25], [1, 0.25]]]}
  channels_first:
    params: {options: {data_format: channels_first}}
    call: ops.moveaxis(stretch(ops.moveaxis(x, 3, 1), training=True), 1, 3)
  nan:
    inputs: {x: [[[nan, 10], [20, 30], [40, 50]]]}
    reference: null
    expect: {holds: ["np.isnan(result[0, 0, 0])", "np.allclose(result[0, :, 1], [0, 127.5, 255])"]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    reference: null
    modes: [eager, symbolic]
    expect: {dtype: float16, holds: np.isfinite(result)}
