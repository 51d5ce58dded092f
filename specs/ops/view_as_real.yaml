title: view_as_real puts the real and imaginary parts on a new last axis
since: "3.10"
inputs:
  x: {values: [[1+2j, 3-4j, 5j], [6, -7+1j, 8+9j]], shape: [null, 3], dtype: complex64}
call: ops.view_as_real(x)
reference: np.stack([x.real, x.imag], axis=-1)
cases:
  main:
    expect: {shape: [null, 3, 2], dtype: float32}
  nan_and_infinities:
    inputs: {x: {values: [nan, inf, 1j], dtype: complex64}}
  scalar:
    inputs: {x: {values: 1-2j, dtype: complex64}}
    modes: [eager, symbolic]
