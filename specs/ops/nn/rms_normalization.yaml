title: rms_normalization divides by the root mean square along the given axes, then scales
since: "3.9"
inputs:
  x: {shape: [null, 3, 4]}
call: ops.rms_normalization(x)
reference: x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-7)
cases:
  scaled:
    inputs: {scale: {shape: [4]}}
    call: ops.rms_normalization(x, scale, epsilon=0.1)
    reference: x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.1) * scale
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric, scale: numeric}}
  default_epsilon:
    inputs: {x: {shape: [null, 3, 4], range: [-1e-3, 1e-3]}}
  axes:
    matrix: {axis: [1, (1, -1)]}
    call: ops.rms_normalization(x, axis=axis)
    reference: x / np.sqrt((x**2).mean(axis, keepdims=True) + 1e-7)
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [2, 3, 4], range: [-1000, 1000]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_infinity_and_zeros:
    inputs: {x: [[nan, 1, 2], [inf, 1, 2], [0, 0, 0], [1, 2, 4]]}
