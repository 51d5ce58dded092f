title: outer multiplies every element of one operand by every element of the other
inputs:
  a: {shape: [null]}
  b: {shape: [3]}
call: ops.outer(a, b)
reference: np.outer(a, b)
expect: {dtype: float32}
cases:
  unknown_length:
    expect: {shape: [null, 3], grad: {a: numeric, b: numeric}}
  flattens:
    inputs: {a: {shape: [2, 4]}, b: {shape: [3, 5]}}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  mixed_dtypes:
    inputs: {a: {shape: [4], dtype: int32}}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {a: [nan, inf, 2], b: [0, -1]}
