title: i0 is the modified Bessel function of the first kind and order 0
since: "3.14"
inputs:
  x: {shape: [null, 5], range: [-5, 5]}
call: ops.i0(x)
reference: scipy.special.i0(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-50, -8, 0, 8, 8.5, 80, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    reference: scipy.special.i0(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
