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
    known:
      - when: {backend: jax, mode: [eager, jit]}
        fails: values
        because: The windows are cut by a convolution with ones and zeros, so a NaN or an infinity makes NaN of its neighbours.
        cause: patches-by-convolution-spread-nan
        severity: edge
        owner: keras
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
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "nan_stays_in_its_windows", targets: [jax], modes: [eager, jit], of: "values: output 0", says: "float32", at: "1 4 7", gives: [nan, nan, nan]}
