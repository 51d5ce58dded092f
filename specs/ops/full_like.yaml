title: full_like repeats one value over the shape of its input, in the input's dtype
inputs:
  x: {shape: [null, 3, 4]}
params: {value: 2.5}
call: ops.full_like(x, value)
reference: np.full(x.shape, value)
cases:
  scalar:
    matrix: {value: [2.5, nan]}
    expect: {shape: [null, 3, 4], dtype: float32}
  ignores_the_values:
    inputs: {x: [nan, inf, 1]}
  dtype_argument:
    params: {value: 7}
    call: ops.full_like(x, value, dtype="int32")
    expect: {dtype: int32}
  tensor_value:
    inputs: {fill: 1.5}
    call: ops.full_like(x, fill)
    reference: np.full(x.shape, fill)
    expect: {grad: {fill: 24}}
  keeps_dtype:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    params: {value: 1}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
