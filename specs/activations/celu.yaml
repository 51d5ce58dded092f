title: celu is x above zero and alpha * (exp(x / alpha) - 1) below
since: "3.7"
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
params: {alpha: 1}
call: activations.celu(x)
reference: np.where(x > 0, x, alpha * np.expm1(x / alpha))
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -200, 0, 200, inf, nan]}
  alpha:
    params: {alpha: 0.4}
    call: activations.celu(x, alpha=alpha)
    also: [functional]
  gradient_is_continuous_at_zero:
    inputs: {x: [-1e-20, 0, 1e-20]}
    modes: [grad]
    expect: {grad: {x: [1, 1, 1]}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
