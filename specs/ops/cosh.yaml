title: cosh is the hyperbolic cosine
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.cosh(x)
reference: np.cosh(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -100, -80, 0, 80, 100, inf, nan]}
  just_below_overflow:
    inputs: {x: [-89, 89]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.cosh(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
