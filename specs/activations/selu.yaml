title: selu is elu with the two constants that preserve mean and variance
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.selu(x)
reference: 1.0507009873554805 * np.where(x > 0, x, 1.6732632423543772 * np.expm1(x))
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -200, 0, 200, inf, nan]}
  gradient_of_large_inputs:
    inputs: {x: [-200, 200]}
    modes: [grad]
    expect: {grad: {x: [0, 1.050701]}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
