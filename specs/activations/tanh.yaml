title: tanh is the hyperbolic tangent, and saturates without overflow
inputs:
  x: {shape: [null, 5], range: [-2, 2]}
call: activations.tanh(x)
reference: np.tanh(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -100, 0, 100, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
