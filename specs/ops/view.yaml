title: view reads the same bits as another dtype
since: "3.12"
inputs:
  x: {shape: [null, 3, 4]}
params: {to: int32}
call: ops.view(x, to)
reference: x.astype("float32").view(to)
cases:
  main:
    expect: {shape: [null, 3, 4], dtype: int32}
  narrower:
    params: {to: uint8}
    expect: {shape: [null, 3, 16], dtype: uint8}
  wider:
    inputs: {x: {shape: [3, 4], dtype: int16}}
    reference: x.view(to)
    modes: [eager, symbolic]
    expect: {shape: [3, 2], dtype: int32}
  bits_of_nan_and_infinity:
    inputs: {x: {values: [2143289344, 2139095040, 1065353216], dtype: int32}}
    params: {to: float32}
    expect: {values: [nan, inf, 1], dtype: float32}
  no_dtype:
    inputs: {x: [nan, 1]}
    call: ops.view(x)
    reference: x
    modes: [eager, symbolic]
    expect: {dtype: float32}
  last_axis_does_not_divide:
    inputs: {x: {shape: [2, 3], dtype: int16}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "divisor|divisible"}}
