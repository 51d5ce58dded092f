title: hard_silu and hard_swish are 0 below -3, x above 3, and x * (x + 3) / 6 between
since: "3.1"
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.hard_silu(x)
reference: np.where(x < -3, 0, x * np.clip(x + 3, 0, 6) / 6)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-1e30, -3, -1.5, 3, 1e30, inf, nan]}
  negative_infinity:
    inputs: {x: [-inf]}
    modes: [eager]
  hard_swish:
    call: activations.hard_swish(x)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
