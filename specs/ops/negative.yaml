title: negative flips the sign of each element
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: ops.negative(x)
reference: -x
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, 0, 3e38, inf, nan]}
  complex:
    inputs: {x: {values: [3+4j, -1+0.5j, -2j], dtype: complex64}}
    modes: [eager, symbolic]
    expect: {dtype: complex64}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
