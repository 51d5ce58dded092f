title: ZeroPadding1D adds the given numbers of zeros to the ends of a sequence
inputs:
  x: {shape: [null, 4, 3]}
params: {options: {padding: (1, 2)}}
layers:
  pad: layers.ZeroPadding1D(**options)
call: pad(x)
reference: np.pad(x, [(0, 0), (1, 2), (0, 0)])
modes: [eager, symbolic]
cases:
  everywhere:
    inputs:
      x:
        shape: [null, 4, 3]
        mask: [[true, true, true, false], [true, false, false, false]]
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 7, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  default:
    params: {options: {}}
    reference: np.pad(x, [(0, 0), (1, 1), (0, 0)])
  one_number:
    params: {options: {padding: 2}}
    reference: np.pad(x, [(0, 0), (2, 2), (0, 0)])
  channels_first:
    params: {options: {padding: (1, 2), data_format: channels_first}}
    reference: np.pad(x, [(0, 0), (0, 0), (1, 2)])
    also: [reload]
  unknown_size:
    inputs: {x: {shape: [null, null, 3]}}
    expect: {shape: [null, null, 3]}
  negative_padding:
    params: {options: {padding: -1}}
    expect: {raises: ValueError}
  nan:
    inputs: {x: [[[1], [nan], [inf]]]}
  mixed_precision:
    matrix: {half: [float16, bfloat16]}
    layers:
      pad: layers.ZeroPadding1D(**options, dtype="mixed_" + half)
    expect: {dtype: half}
  needs_three_axes:
    inputs: {x: {shape: [2, 6, 6, 6]}}
    expect: {raises: ValueError}
