title: GlobalAveragePooling1D averages the steps that are not masked
inputs:
  x: {shape: [null, 3, 4]}
params: {options: {}}
layers:
  pool: layers.GlobalAveragePooling1D(**options)
call: pool(x)
reference: x.mean(1)
cases:
  plain:
    modes: [eager, symbolic, traced, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  masked:
    inputs: {x: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: [consumes, drops]
    reference: x.mean(1, where=x_mask[..., None])
  channels_first_keeping_the_axis:
    params: {options: {data_format: channels_first, keepdims: True}}
    modes: [eager, symbolic]
    reference: x.mean(2, keepdims=True)
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    modes: [eager, symbolic]
    expect: {dtype: float16}
