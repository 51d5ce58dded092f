title: A product of int8 tensors is exact in int32, whichever kernel its sizes select
since: "3.3"
# In torch's `numpy.py`, `can_use_int_matmul` picks `torch._int_mm` on CUDA for two matrices with more than 16 rows, at least 16
# terms, and terms and columns in multiples of 8. Other sizes go through float32, 1,024 terms at a time. jax and
# tensorflow ask for an int32 result, and XLA then picks an integer kernel, padding the sizes where it must.
python: products.py
inputs:
  a: {shape: [32, 32], dtype: int8, range: [-128, 127]}
  b: {shape: [32, 16], dtype: int8, range: [-128, 127]}
modes: [eager]
cases:
  # Rows, terms and columns. The first two select the integer kernel, and each of the others misses one condition.
  sizes:
    matrix: {n: [[17, 16, 8], [32, 32, 16], [16, 16, 8], [17, 8, 8], [17, 20, 8], [17, 16, 5], [1, 6, 5]]}
    call: ops.matmul(a[:n[0], :n[1]], b[:n[1], :n[2]])
    reference: a[:n[0], :n[1]].astype(int) @ b[:n[1], :n[2]]
    expect: {dtype: int32}
  # cuBLAS takes only some layouts of integer matrices.
  transposed:
    call: (ops.matmul(ops.transpose(a), b), ops.matmul(a, ops.transpose(a)))
    reference: (a.T.astype(int) @ b, a.astype(int) @ a.T)
    expect: {dtype: int32}
  batched:
    call: ops.matmul(ops.reshape(a, (2, 16, 32)), b)
    reference: a.reshape(2, 16, 32).astype(int) @ b
    expect: {dtype: int32}
  # These sums pass 2 ** 24, above which float32 has no odd numbers.
  long_sum:
    matrix: {rows: [17, 2]}
    inputs:
      a: {shape: [17, 2048], dtype: int8, range: [100, 127]}
      b: {shape: [2048, 8], dtype: int8, range: [100, 127]}
    call: ops.matmul(a[:rows], b)
    reference: a[:rows].astype(int) @ b
    expect: {dtype: int32}
  # With an ellipsis, torch's `_int8_einsum_chunks` does not split the sum, and on CUDA `einsum` then takes all of it in float32.
  # All terms but one are 2 ** 14, so float32 loses the same 1 in any order of adding.
  long_sum_in_einsum:
    matrix: {equation: ["ab,bc->ac", "...b,bc->...c"]}
    inputs: {ends: {values: [1, -128], dtype: int8}}
    call: >-
      (lambda row: ops.einsum(equation, ops.stack([row, row]), row[:, None]))(ops.take(ends, ops.minimum(ops.arange(2048), 1)))
    reference: np.full((2, 1), 2047 * 2 ** 14 + 1)
    expect: {dtype: int32}
  Dense:
    inputs: &floats {x: {shape: [24, 32]}, w: {shape: [32, 16]}}
    layers: {dense: "quantized(layers.Dense(16, use_bias=False), x, w, 'int8')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int8")
    also: [jit]
  EinsumDense:
    inputs: *floats
    layers: {dense: "quantized(layers.EinsumDense('ab,bc->ac', 16), x, w, 'int8')"}
    call: dense(x)
    reference: ref.quantization.product(x, w, "int8")
