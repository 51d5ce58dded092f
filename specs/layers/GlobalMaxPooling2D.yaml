title: GlobalMaxPooling2D takes the largest value of each channel of an image
inputs:
  x: {shape: [null, 5, 7, 3]}
params: {options: {}}
layers:
  pool: layers.GlobalMaxPooling2D(**options)
call: pool(x)
reference: x.max((1, 2))
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 5, 7, 3]
        mask: [[true, true, true, true, false], [true, true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  keepdims:
    params: {options: {keepdims: True}}
    reference: x.max((1, 2), keepdims=True)
    also: [reload]
  channels_first:
    params: {options: {data_format: channels_first}}
    reference: x.max((2, 3))
    also: [reload]
  unknown_size:
    inputs: {x: {shape: [null, null, null, 3]}}
    expect: {shape: [null, 3]}
  nan:
    inputs: {x: [[[[nan, 1, -inf, inf], [2, nan, 3, 4]]]]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      pool: layers.GlobalMaxPooling2D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_four_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
