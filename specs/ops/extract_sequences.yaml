title: extract_sequences slides a window over the last axis, and drops an incomplete last one
inputs:
  x: {shape: [null, 12]}
params: {length: 4, stride: 3}
call: ops.extract_sequences(x, length, stride)
reference: np.lib.stride_tricks.sliding_window_view(x, length, axis=-1)[..., ::stride, :]
cases:
  main:
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric}}
  nan_stays_in_its_windows:
    inputs: {x: [nan, 1, 2, inf, 3]}
    params: {length: 2, stride: 1}
  gaps_between_windows:
    inputs: {x: {shape: [2, 3, 12]}}
    params: {length: 2, stride: 3}
    modes: [eager, symbolic]
  one_window:
    params: {length: 12}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
