title: hamming is the symmetric raised cosine window that ends at 0.08
since: "3.10"
params: {length: 6}
call: ops.hamming(length)
reference: np.hamming(length)
cases:
  even_length:
    expect: {shape: [6], dtype: float32}
  odd_and_short_lengths:
    matrix: {length: [7, 2, 1, 0]}
    modes: [eager]
  tensor_length:
    inputs: {size: {values: 5, dtype: int32}}
    call: ops.hamming(size)
    reference: np.hamming(5)
    modes: [eager]
  follows_floatx:
    config: {floatx: float16}
    modes: [eager]
    expect: {dtype: float16}
