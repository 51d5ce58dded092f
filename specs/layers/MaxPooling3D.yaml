title: MaxPooling3D takes the largest value of each window of a volume, not counting the padding
inputs:
  x: {shape: [null, 4, 5, 7, 3]}
params: {options: {pool_size: 2}}
layers:
  pool: layers.MaxPooling3D(**options)
call: pool(x)
reference: ref.pooling.pool(np.max, x, **options)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 4, 5, 7, 3]
        mask: [[true, true, true, false], [true, false, false, false]]
    masking: drops
    params: {options: {pool_size: (2, 3, 4), strides: (1, 2, 3), padding: same}}
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 3, 3, 3], dtype: float32}
  gradient:
    params: {options: {pool_size: (2, 3, 4), strides: (1, 2, 3), padding: same}}
    modes: [grad]
    expect: {grad: {x: numeric}}
  arguments:
    matrix:
      options:
        - {pool_size: 2}
        - {pool_size: (2, 3, 4), strides: 1}
        - {pool_size: 3, strides: 1, padding: same}
  channels_first:
    params: {options: {pool_size: 2, data_format: channels_first}}
    also: [reload]
  unknown_size:
    inputs: {x: {shape: [null, null, null, null, 3]}}
    expect: {shape: [null, null, null, null, 3]}
  nan:
    inputs: {x: [[[[[nan], [1], [2], [nan], [3], [4]]]]]}
    params: {options: {pool_size: (1, 1, 2)}}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      pool: layers.MaxPooling3D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_five_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
