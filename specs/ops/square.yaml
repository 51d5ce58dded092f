title: square multiplies each element by itself
inputs:
  x: {shape: [null, 5], range: [-6, 6]}
call: ops.square(x)
reference: x * x
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1e19, 0, 1e20, inf, nan]}
  complex:
    inputs: {x: {values: [3+4j, -1+0.5j, -2j], dtype: complex64}}
    modes: [eager, symbolic]
    expect: {dtype: complex64}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: int32 if dtype == bool else dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
