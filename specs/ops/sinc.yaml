title: sinc is sin(pi x) / (pi x), and is smooth at zero
since: "3.14"
inputs:
  x: {shape: [null, 5], range: [-3, 3]}
call: ops.sinc(x)
reference: np.sinc(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-2, -0.5, -1e-20, 0, 1e-4, 1, 100.5, nan]}
  gradient_at_zero:
    inputs: {x: [0, 0.5]}
    modes: [grad]
    expect: {grad: {x: numeric}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: np.sinc(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
