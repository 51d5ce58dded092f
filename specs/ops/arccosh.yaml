title: arccosh inverts cosh, from 1 upwards
inputs:
  x: {shape: [null, 5], range: [1.2, 6]}
call: ops.arccosh(x)
reference: np.arccosh(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -2, 0.5, 1, 1.001, 1e30, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [1, 6]}}
    modes: [eager, symbolic]
    reference: np.arccosh(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
