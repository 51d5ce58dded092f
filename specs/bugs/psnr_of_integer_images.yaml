title: psnr does not wrap around or truncate, whichever signal holds integers
since: "3.4"
inputs:
  a: {values: [0, 100, 120]}
  b: {values: [20, 90, 60]}
call: ops.psnr(a, b, 127)
reference: 10 * np.log10(127**2 / np.mean((1.0 * a - b) ** 2))
expect: {dtype: float32}
modes: [eager]
cases:
  signed_bytes:
    inputs: {a: {values: [0, 100, 120], dtype: int8}, b: {values: [20, 90, 60], dtype: int8}}
  mean_has_a_fraction:
    inputs: {a: {values: [0, 1, 2], dtype: int32}, b: {values: [1, 3, 2], dtype: int32}}
  first_is_bytes:
    inputs: {a: {values: [0, 100, 120], dtype: uint8}}
  second_is_bytes:
    inputs: {b: {values: [20, 90, 60], dtype: uint8}}
