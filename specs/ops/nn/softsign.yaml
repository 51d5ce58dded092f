title: softsign is x / (abs(x) + 1)
inputs:
  x: {values: [[-4, -2.2, -0.7, -0.2], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.softsign(x)
reference: x / (np.abs(x) + 1)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-1e30, -1, 0, 1, 1e30, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
