title: cast changes the dtype, and rounds floats towards zero to make integers
inputs:
  x: {shape: [null, 3], range: [-9, 9]}
params: {to: int32}
call: ops.cast(x, to)
reference: x.astype(to)
cases:
  main:
    expect: {shape: [null, 3], dtype: int32}
  half_precision_overflows_and_keeps_nan:
    inputs: {x: [nan, inf, -inf, 1e5, 0.1]}
    params: {to: float16}
    expect: {values: [nan, inf, -inf, inf, 0.1], dtype: float16}
  anything_but_zero_is_true:
    inputs: {x: [0, -0.0, 0.25, -3, nan]}
    params: {to: bool}
    expect: {dtype: bool}
  gradient:
    call: ops.cast(x, "bfloat16")
    reference: x
    modes: [eager, grad]
    expect: {dtype: bfloat16, grad: {x: np.ones_like(x)}}
  to_float32:
    matrix: {dtype: [float16, bfloat16, int32, uint8, bool]}
    inputs: {x: {shape: [2, 3]}}
    params: {to: float32}
    modes: [eager, symbolic]
    expect: {dtype: float32}
  unknown_dtype:
    params: {to: float33}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: Invalid dtype}}
