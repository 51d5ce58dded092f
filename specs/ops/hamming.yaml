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
    known:
      - when: {backend: [tensorflow, torch]}
        fails: dtype
        because: These backends return their framework's float32 window without a cast to floatx.
        cause: windows-ignore-floatx
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "follows_floatx", targets: [tensorflow, torch], modes: [eager], of: "dtype: output 0", says: "float32"}
