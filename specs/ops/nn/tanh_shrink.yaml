title: tanh_shrink is x - tanh(x)
since: "3.7"
inputs:
  x: {values: [[-4, -2.2, -0.7, 0], [0.3, 0.8, 2.5, 7]], shape: [null, 4]}
call: ops.tanh_shrink(x)
reference: x - np.tanh(x)
cases:
  values:
    expect: {shape: [null, 4], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -100, 1e-3, 100, inf, nan]}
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
