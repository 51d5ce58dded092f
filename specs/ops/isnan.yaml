title: isnan is true for NaN and nothing else
inputs:
  x: {values: [[nan, inf, -inf, 0], [3e38, -3e38, 1e-30, -1]], shape: [null, 4]}
call: ops.isnan(x)
reference: np.isnan(x)
cases:
  special_values:
    expect: {shape: [null, 4], dtype: bool}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: [nan, inf, -inf, 60000, 0]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  integers:
    inputs: {x: {shape: [null, 3], dtype: int32}}
    expect: {shape: [null, 3], dtype: bool}
  booleans:
    inputs: {x: [True, False]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
