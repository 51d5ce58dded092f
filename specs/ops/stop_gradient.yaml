title: stop_gradient keeps the value and lets no gradient through
inputs:
  x: {shape: [null, 3]}
call: ops.stop_gradient(x)
reference: x
cases:
  main:
    expect: {shape: [null, 3], dtype: float32}
  gradient:
    call: ops.stop_gradient(x) * x
    reference: x * x
    modes: [eager, grad]
    expect: {grad: {x: x}}
  nan_and_infinities:
    inputs: {x: [nan, inf, -inf]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
