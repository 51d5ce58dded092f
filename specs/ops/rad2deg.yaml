title: rad2deg multiplies by 180 / pi
since: "3.14"
inputs:
  x: {shape: [null, 5], range: [-7, 7]}
call: ops.rad2deg(x)
reference: np.rad2deg(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -3.1415927, 0, 5e36, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.rad2deg(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
