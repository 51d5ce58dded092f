title: arccos inverts cos, onto [0, pi]
inputs:
  x: {shape: [null, 5], range: [-0.9, 0.9]}
call: ops.arccos(x)
reference: np.arccos(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1.5, -1, 0, 0.999, 1, 1.5, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [-1, 1]}}
    modes: [eager, symbolic]
    reference: np.arccos(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
