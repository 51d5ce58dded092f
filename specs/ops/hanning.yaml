title: hanning is the symmetric raised cosine window that ends at zero
since: "3.11"
params: {length: 6}
call: ops.hanning(length)
reference: np.hanning(length)
cases:
  even_length:
    expect: {shape: [6], dtype: float32}
  odd_and_short_lengths:
    matrix: {length: [7, 2, 1, 0]}
    modes: [eager]
  tensor_length:
    inputs: {size: {values: 5, dtype: int32}}
    call: ops.hanning(size)
    reference: np.hanning(5)
    modes: [eager]
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
