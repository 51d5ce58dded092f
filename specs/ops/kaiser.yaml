title: kaiser is the symmetric Bessel window, which narrows as beta grows
since: "3.11"
params: {length: 6, beta: 5.0}
call: ops.kaiser(length, beta)
reference: np.kaiser(length, beta)
cases:
  even_length:
    expect: {shape: [6], dtype: float32}
  odd_and_short_lengths:
    matrix: {length: [7, 2, 1, 0]}
    modes: [eager]
  tensor_length:
    inputs: {size: {values: 5, dtype: int32}}
    call: ops.kaiser(size, beta)
    reference: np.kaiser(5, beta)
    modes: [eager]
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
  betas:
    matrix: {beta: [0.0, 14.0]}
    modes: [eager]
