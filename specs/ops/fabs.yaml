title: fabs gives the magnitude of each real element, as a float
since: "3.15"
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.fabs(x)
reference: np.fabs(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -3e38, -0.0, 0, inf, nan]}
  complex_is_refused:
    inputs: {x: {values: [3+4j], dtype: complex64}}
    modes: [eager, symbolic]
    expect: {raises: TypeError}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.fabs(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
