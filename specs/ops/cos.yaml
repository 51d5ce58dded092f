title: cos is the cosine of an angle in radians
inputs:
  x: {shape: [null, 5], range: [-6, 6]}
call: ops.cos(x)
reference: np.cos(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1000, 0, 1.5707964, 3.1415927, 1e6, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.cos(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
