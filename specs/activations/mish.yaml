title: mish is x * tanh(softplus(x))
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.mish(x)
reference: x * np.tanh(np.logaddexp(x, 0))
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-200, -20, 20, 200, inf, nan]}
  tail:
    inputs: {x: [-20, -30, -60]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
