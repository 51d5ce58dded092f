title: UpSampling3D repeats the elements along each spatial axis
inputs:
  x: {shape: [null, 4, 5, 6, 3]}
params: {options: {size: (3, 2, 1)}}
layers:
  repeat: layers.UpSampling3D(**options)
call: repeat(x)
reference: x.repeat(3, 1).repeat(2, 2)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 4, 5, 6, 3]
        mask: [[true, true, true, false], [true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 12, 10, 6, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  default:
    params: {options: {}}
    reference: x.repeat(2, 1).repeat(2, 2).repeat(2, 3)
  channels_first:
    params: {options: {size: (2, 3, 4), data_format: channels_first}}
    reference: x.repeat(2, 2).repeat(3, 3).repeat(4, 4)
    also: [reload]
  one_number:
    params: {options: {size: 3}}
    reference: x.repeat(3, 1).repeat(3, 2).repeat(3, 3)
  unknown_size:
    inputs: {x: {shape: [null, null, null, null, 3]}}
    expect: {shape: [null, null, null, null, 3]}
  nan:
    inputs: {x: [[[[[1], [nan], [inf]]]]]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      repeat: layers.UpSampling3D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_five_axes:
    inputs: {x: {shape: [2, 6, 6, 6, 6, 6]}}
    expect: {raises: ValueError}
