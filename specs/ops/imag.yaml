title: imag takes the imaginary part, which is zero for a real input
inputs:
  x: {values: [[3+4j, -1+0.5j, -2j], [5, 0, -6-7j]], shape: [null, 3], dtype: complex64}
call: ops.imag(x)
reference: np.imag(x)
cases:
  values:
    expect: {shape: [null, 3], dtype: float32}
  real_input:
    matrix: {dtype: [float32, float16, int32]}
    inputs: {x: [-2, 0, 3]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan:
    inputs: {x: {values: [1+2j, 3+4j], dtype: complex64}, scale: {values: [nan, 1], dtype: complex64}}
    call: ops.imag(x * scale)
    reference: np.imag(x * scale)
    modes: [eager]
