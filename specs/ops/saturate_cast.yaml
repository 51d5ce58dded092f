title: saturate_cast clips to the range of the new dtype before it casts
since: "3.6"
inputs:
  x: {values: [[-300, -1.5, 2.5], [256, inf, -inf]], shape: [null, 3]}
params: {to: uint8}
call: ops.saturate_cast(x, to)
reference: np.trunc(np.clip(x, np.iinfo(to).min, np.iinfo(to).max))
cases:
  main:
    expect: {shape: [null, 3], dtype: uint8}
  between_integers:
    inputs: {x: {values: [-70000, -128, 5, 128], dtype: int32}}
    params: {to: int8}
    modes: [eager, symbolic]
    expect: {dtype: int8}
  half_precision_keeps_nan:
    inputs: {x: [nan, 1e6, -1e6, 2]}
    params: {to: float16}
    expect: {values: [nan, 65504, -65504, 2], dtype: float16}
  beyond_int32:
    inputs: {x: [3e9, -3e9, 7]}
    params: {to: int32}
    modes: [eager, symbolic]
    # The largest int32 is no float32, so the nearest float32 below it will do.
    reference: null
    expect:
      dtype: int32
      holds: ["result[0] >= 2 ** 31 - 128", "result[1:] == [-2 ** 31, 7]"]
  gradient:
    inputs: {x: [1e6, 2, -3]}
    params: {to: float16}
    reference: np.clip(x, -65504, 65504)
    modes: [eager, grad]
    expect: {grad: {x: [0, 1, 1]}}
