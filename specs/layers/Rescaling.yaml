title: Rescaling multiplies by the scale, then adds the offset
inputs:
  x: {shape: [null, 4, 5, 3]}
params: {scale: 2.5, offset: -3}
layers:
  rescale: layers.Rescaling(scale, offset)
call: rescale(x)
reference: x * scale + offset
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 4, 5, 3], mask: [true, false]}}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 5, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  training:
    call: rescale(x, training=True)
  per_channel:
    params: {scale: [1, 2, 3], offset: [10, 20, 30]}
  per_channel_with_channels_first:
    config: {image_data_format: channels_first}
    inputs: {x: {shape: [2, 3, 4, 3]}}
    params: {scale: [1, 2, 3], offset: [10, 20, 30]}
    reference: x * np.reshape(scale, (3, 1, 1)) + np.reshape(offset, (3, 1, 1))
  bytes_become_floats:
    inputs: {x: {values: [[0, 128, 255]], dtype: uint8}}
    expect: {dtype: float32}
  nan_and_infinities:
    inputs: {x: [[nan, inf, -inf, 1]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    inputs: {x: [[0.5, -1, 4]]}
    expect: {dtype: float16}
