title: silu and swish are x * sigmoid(x)
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.silu(x)
reference: x * scipy.special.expit(x)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-200, -20, 20, 200, inf, nan]}
  tail:
    inputs: {x: [-20, -30, -60]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  swish:
    call: ops.swish(x)
    modes: [eager, symbolic]

  integers:
    inputs: {x: {values: [-3, 0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
