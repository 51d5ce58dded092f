title: deg2rad multiplies by pi / 180
since: "3.11"
inputs:
  x: {shape: [null, 5], range: [-360, 360]}
call: ops.deg2rad(x)
reference: np.deg2rad(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -180, 0, 720, 3e38, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.deg2rad(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
