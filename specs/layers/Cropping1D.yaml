title: Cropping1D cuts the given amounts from the ends of a sequence
inputs:
  x: {shape: [null, 7, 4]}
params: {options: {cropping: (1, 2)}}
layers:
  crop: layers.Cropping1D(**options)
call: crop(x)
reference: x[:, 1:-2]
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 7, 4]
        mask: [[true, true, true, true, true, true, false], [true, true, true, true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  one_number:
    params: {options: {cropping: 1}}
    reference: x[:, 1:-1]
  nothing_from_the_end:
    params: {options: {cropping: (2, 0)}}
    reference: x[:, 2:]
  nothing_from_the_start:
    params: {options: {cropping: (0, 2)}}
    reference: x[:, :-2]
  something_must_remain:
    params: {options: {cropping: 4}}
    expect: {raises: ValueError}
  nan:
    inputs: {x: [[[1], [nan], [inf]]]}
    params: {options: {cropping: (1, 0)}}
    reference: x[..., 1:, :]
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      crop: layers.Cropping1D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_three_axes:
    inputs: {x: {shape: [2, 6, 6, 6]}}
    expect: {raises: ValueError}
