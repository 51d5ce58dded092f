title: RepeatVector repeats each sample along a new second axis
inputs:
  x: {shape: [null, 3]}
layers:
  repeat: layers.RepeatVector(4)
call: repeat(x)
reference: np.repeat(x[:, None], 4, axis=1)
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {x: {shape: [null, 3], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 4, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  nan:
    inputs: {x: [[nan, inf]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  needs_vectors:
    inputs: {x: {shape: [2, 3, 5]}}
    expect: {raises: ValueError}
