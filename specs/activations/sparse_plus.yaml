title: sparse_plus is 0 below -1, x above 1, and (x + 1)^2 / 4 between
since: "3.8"
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: activations.sparse_plus(x)
reference: np.where(x <= -1, 0, np.where(x >= 1, x, (x + 1) ** 2 / 4))
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1, 1, 1e30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
