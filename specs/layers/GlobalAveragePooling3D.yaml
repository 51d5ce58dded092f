title: GlobalAveragePooling3D takes the mean of each channel of a volume
inputs:
  x: {shape: [null, 4, 5, 7, 3]}
params: {options: {}}
layers:
  pool: layers.GlobalAveragePooling3D(**options)
call: pool(x)
reference: x.mean((1, 2, 3))
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 4, 5, 7, 3]
        mask: [[true, true, true, false], [true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  keepdims:
    params: {options: {keepdims: True}}
    reference: x.mean((1, 2, 3), keepdims=True)
    also: [reload]
  channels_first:
    params: {options: {data_format: channels_first}}
    reference: x.mean((2, 3, 4))
    also: [reload]
  unknown_size:
    inputs: {x: {shape: [null, null, null, null, 3]}}
    expect: {shape: [null, 3]}
  nan:
    inputs: {x: [[[[[nan, 1, -inf, inf], [2, nan, 3, 4]]]]]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      pool: layers.GlobalAveragePooling3D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_five_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
