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
    known:
      - when: {mode: eager}
        fails: values
        because: Only the scale is reshaped for channels_first, so the offset is added along the width.
        cause: rescaling-offset-ignores-channels-first
        severity: serious
        owner: keras
  bytes_become_floats:
    inputs: {x: {values: [[0, 128, 255]], dtype: uint8}}
    expect: {dtype: float32}
  nan_and_infinities:
    inputs: {x: [[nan, inf, -inf, 1]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    inputs: {x: [[0.5, -1, 4]]}
    expect: {dtype: float16}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "per_channel_with_channels_first", targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "values: output 0", says: "float32", at: "1-2 4-5 7-8 10-12 14-15 17-18 20-21 23-25 27-28 30-31 33-34 37-38 40-41 43-44 46-48 50-51 53-54 56-57 59-61 63-64 66-67 69-70", gives: [19.8223, 30.6914, 19.23904, 30.9325, 19.70739, 29.84699, 19.04995, 30.60453, 9.537169, 30.99735, 9.292665, 28.34213, 9.651273, 31.33234, 9.060882, 28.23661, 11.9381, 18.05065, 7.593068, 19.98797, 7.46878, 18.58, 7.228199, 21.29387, 19.2887, 29.42204, 19.32673, 30.20172, 19.24176, 30.68995, 20.06966, 30.02014, 8.024767, 30.77242, 8.931067, 29.65691, 10.98454, 28.1278, 10.69379, 30.23929, 12.44686, 18.96927, 8.37619, 22.51733, 10.30405, 17.98822, 8.500137, 18.97047]}
