title: log2 is the logarithm to base 2, -inf at zero and NaN below it
inputs:
  x: {shape: [null, 5], range: [0.2, 20]}
call: ops.log2(x)
reference: np.log2(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1, 0, 1e-30, 1, 1024, 3e38, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [1, 20]}}
    modes: [eager, symbolic]
    reference: np.log2(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
