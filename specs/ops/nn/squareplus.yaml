title: squareplus is (x + sqrt(x^2 + b)) / 2
since: "3.7"
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
params: {b: 4}
call: ops.squareplus(x)
reference: (x + np.sqrt(x * x + b)) / 2
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-1e10, 1e10, inf, nan]}
  b:
    params: {b: 0.3}
    call: ops.squareplus(x, b=b)
    also: [functional]
  float16_beyond_256:
    inputs: {x: {values: [-300, 300], dtype: float16}}
    modes: [eager]
    expect: {dtype: float16}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
