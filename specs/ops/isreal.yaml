title: isreal is true where the imaginary part is zero
since: "3.12"
inputs:
  x: {values: [[nan, inf, -inf, 0], [3e38, -3e38, 1e-30, -1]], shape: [null, 4]}
call: ops.isreal(x)
reference: np.isreal(x)
cases:
  special_values:
    expect: {shape: [null, 4], dtype: bool}
  complex:
    inputs: {x: {values: [1+2j, 3+0j, -1j, 0j], dtype: complex64}}
    expect: {dtype: bool}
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
