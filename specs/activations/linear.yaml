title: linear returns its input unchanged
inputs:
  x: {shape: [null, 5], range: [-4, 4]}
call: activations.linear(x)
reference: x
laws:
  arrays: It returns its argument as it is.
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, 0, 3e38, inf, nan]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
