title: absolute gives the magnitude of each element
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.absolute(x)
reference: np.abs(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -3e38, -0.0, 0, inf, nan]}
  complex:
    inputs: {x: {values: [3+4j, -1+0.5j, -2j], dtype: complex64}}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool, uint8]}
    inputs: {x: {shape: [2, 5]}}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
