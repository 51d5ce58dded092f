title: UpSampling1D repeats each step
inputs:
  x: {shape: [null, 4, 3]}
params: {options: {size: 3}}
layers:
  repeat: layers.UpSampling1D(**options)
call: repeat(x)
reference: x.repeat(3, 1)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 4, 3]
        mask: [[true, true, true, false], [true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 12, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  default:
    params: {options: {}}
    reference: x.repeat(2, 1)
  unknown_size:
    inputs: {x: {shape: [null, null, 3]}}
    expect: {shape: [null, null, 3]}
  nan:
    inputs: {x: [[[1], [nan], [inf]]]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      repeat: layers.UpSampling1D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_three_axes:
    inputs: {x: {shape: [2, 6, 6, 6]}}
    expect: {raises: ValueError}
