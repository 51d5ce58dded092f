title: NonNeg replaces negative weights with 0
inputs:
  w: [[-2, 0, 0.25], [3, -0.001, 0.001]]
call: constraints.NonNeg()(w)
reference: np.where(w < 0, 0, w)
modes: [eager]
cases:
  main: {modes: [eager, jit], expect: {dtype: float32}}
  not_finite: {inputs: {w: [-inf, inf, nan]}}
  dtypes:
    matrix: {dtype: [float16, bfloat16]}
    expect: {dtype: dtype}
  config:
    call: constraints.NonNeg.from_config(constraints.NonNeg().get_config())(w)
