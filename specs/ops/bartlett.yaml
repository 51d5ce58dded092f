title: bartlett is the symmetric triangular window
since: "3.10"
params: {length: 6}
call: ops.bartlett(length)
reference: np.bartlett(length)
cases:
  even_length:
    expect: {shape: [6], dtype: float32}
  odd_and_short_lengths:
    matrix: {length: [7, 2, 1, 0]}
    modes: [eager]
  tensor_length:
    inputs: {size: {values: 5, dtype: int32}}
    call: ops.bartlett(size)
    reference: np.bartlett(5)
    modes: [eager]
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
