title: isfinite is true for everything but NaN and the infinities
inputs:
  x: {values: [[nan, inf, -inf, 0], [3e38, -3e38, 1e-30, -1]], shape: [null, 4]}
call: ops.isfinite(x)
reference: np.isfinite(x)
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
  complex:
    inputs: {x: {values: [1+2j, inf, nan], dtype: complex64}}
    modes: [eager, symbolic]
