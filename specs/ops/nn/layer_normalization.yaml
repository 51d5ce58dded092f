title: layer_normalization standardises along the given axes, then scales and shifts
since: "3.11"
inputs:
  x: {shape: [null, 3, 4]}
call: ops.layer_normalization(x)
reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-7)
cases:
  every_argument:
    inputs: {gamma: {shape: [3]}, beta: {shape: [3]}}
    call: ops.layer_normalization(x, gamma, beta, axis=1, epsilon=0.1)
    reference: (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 0.1) * gamma[:, None] + beta[:, None]
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: numeric, gamma: numeric, beta: numeric}}
  default_epsilon:
    inputs: {x: {shape: [null, 3, 4], range: [-1e-3, 1e-3]}}
  several_axes:
    matrix: {axis: [(1, 2), (1, -1)]}
    inputs: {gamma: {shape: [3, 4]}}
    call: ops.layer_normalization(x, gamma, axis=axis)
    reference: (x - x.mean(axis, keepdims=True)) / np.sqrt(x.var(axis, keepdims=True) + 1e-7) * gamma
  rms_scaling_does_not_centre:
    inputs: {gamma: {shape: [4]}}
    call: ops.layer_normalization(x, gamma, rms_scaling=True)
    reference: x / np.sqrt(x.var(-1, keepdims=True) + 1e-7) * gamma
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_infinity_and_no_variance:
    inputs: {x: [[nan, 1, 2], [inf, 1, 2], [0, 0, 0], [1, 2, 4]]}
