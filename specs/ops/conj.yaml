title: conj is a short name for conjugate
inputs:
  x: {values: [[3+4j, -2j, 5]], shape: [null, 3], dtype: complex64}
call: ops.conj(x)
reference: np.conj(x)
cases:
  values:
    expect: {shape: [null, 3], dtype: complex64}
  real_input:
    inputs: {x: [-inf, -2, 0.5, nan]}
    modes: [eager, symbolic]
    expect: {dtype: float32}
