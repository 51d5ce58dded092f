title: gelu weighs x by the normal distribution function, by default in its tanh approximation
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.gelu(x)
reference: x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-1e20, -30, 30, 1e20, inf, nan]}
  exact:
    call: ops.gelu(x, approximate=False)
    reference: x * scipy.special.ndtr(x)
    also: [functional]
  integers:
    inputs: {x: {values: [-3, 0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
