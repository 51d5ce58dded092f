title: lgamma is the logarithm of the magnitude of the gamma function
since: "3.16"
inputs:
  x: {values: [[-1.5, -0.3, 0.4], [2.5, 6, 30]], shape: [null, 3]}
call: ops.lgamma(x)
reference: scipy.special.gammaln(x)
cases:
  values:
    expect: {shape: [null, 3], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-3, -1, 0, 1e-20, 1, 2, 1e30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [1, 9]}}
    modes: [eager, symbolic]
    reference: scipy.special.gammaln(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
