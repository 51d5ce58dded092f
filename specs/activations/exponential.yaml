title: exponential raises e to each element
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: activations.exponential(x)
reference: np.exp(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -200, 0, 88, 89, inf, nan]}
  tail:
    inputs: {x: [-20, -50, -80]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
