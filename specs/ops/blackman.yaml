title: blackman is the symmetric window of three cosine terms
since: "3.10"
params: {length: 6}
call: ops.blackman(length)
reference: np.blackman(length)
cases:
  even_length:
    expect: {shape: [6], dtype: float32}
  odd_and_short_lengths:
    matrix: {length: [7, 2, 1, 0]}
    modes: [eager]
  tensor_length:
    inputs: {size: {values: 5, dtype: int32}}
    call: ops.blackman(size)
    reference: np.blackman(5)
    modes: [eager]
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
