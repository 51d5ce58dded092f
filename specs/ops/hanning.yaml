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
    known:
      - when: {backend: [tensorflow, torch]}
        fails: dtype
        because: These backends return their framework's float32 window without a cast to floatx.
        cause: windows-ignore-floatx
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "follows_floatx", targets: [tensorflow, torch], modes: [eager], of: "dtype: output 0", says: "float32"}
