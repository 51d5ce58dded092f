title: erfc is 1 - erf(x), and stays accurate in the tail
since: "3.15"
inputs:
  x: {shape: [null, 5], range: [-2, 2]}
call: ops.erfc(x)
reference: scipy.special.erfc(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -10, 0, 0.5, 30, inf, nan]}
  tail:
    inputs: {x: [3, 5, 8]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: scipy.special.erfc(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
