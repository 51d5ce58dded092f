title: mish is x * tanh(softplus(x))
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.mish(x)
reference: x * np.tanh(np.logaddexp(x, 0))
known:
  - fails: raises
    when: {mode: symbolic}
    match: A KerasTensor
    because: mish calls the backend's convert_to_tensor without first checking for a symbolic input.
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-200, -20, 20, 200, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
