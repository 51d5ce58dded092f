title: AdaptiveMaxPooling2D takes the largest value of as many equal windows as the output has places
since: "3.13"
inputs:
  x: {shape: [null, 5, 7, 3]}
params: {options: {output_size: 3}}
layers:
  pool: layers.AdaptiveMaxPooling2D(**options)
call: pool(x)
reference: ref.pooling.adaptive_pool(np.max, x, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 5, 7, 3]
        mask: [[true, true, true, true, false], [true, true, false, false, false]]
    masking: drops
    params: {options: {output_size: (2, 4)}}
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 2, 4, 3], dtype: float32}
  gradient:
    params: {options: {output_size: (2, 4)}}
    modes: [grad]
    expect: {grad: {x: numeric}}
  sizes:
    matrix:
      options: [{output_size: 1}, {output_size: 9}]
  channels_first:
    params: {options: {output_size: 2, data_format: channels_first}}
    also: [reload]
  nan:
    inputs: {x: [[[[nan], [1], [2], [nan], [3], [4]]]]}
    params: {options: {output_size: (1, 3)}}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      pool: layers.AdaptiveMaxPooling2D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_four_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
