title: log_sigmoid is log(sigmoid(x)), and stays finite where sigmoid underflows
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.log_sigmoid(x)
reference: scipy.special.log_expit(x)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -200, -20, 20, 200, inf, nan]}
  tail:
    inputs: {x: [16, 20, 30]}
    modes: [eager, jit]
    expect: {tolerance: {rtol: 1e-5, atol: 0}}
  integers:
    inputs: {x: {values: [-3, 0, 1, 2], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: {shape: [3, 4], range: [-4, 4]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
