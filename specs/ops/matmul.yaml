title: matmul multiplies stacks of matrices, and broadcasts the stacks
inputs:
  a: {shape: [null, 5, 3]}
  b: {shape: [3, 4]}
call: ops.matmul(a, b)
reference: np.matmul(a, b)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 5, 4], grad: {a: numeric, b: numeric}}
  broadcasts:
    inputs: {a: {shape: [2, 1, 5, 3]}, b: {shape: [6, 3, 4]}}
  vector_first:
    inputs: {a: {shape: [3]}}
    modes: [eager, symbolic]
  vector_last:
    inputs: {b: {shape: [3]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {a: [[1, 0, 1], [0, 1, 0]], b: [[1, 1], [0, 1], [1, 0]]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  integers_are_exact:
    inputs: {a: {values: [4097, 0], dtype: int32}, b: {values: [4097, 1], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  mixed_dtypes:
    inputs: {a: {shape: [2, 3], dtype: int32}}
    modes: [eager, symbolic]
  int8_accumulates_in_int32:
    inputs: {a: {values: [[100, 100]], dtype: int8}, b: {values: [[100], [27]], dtype: int8}}
    modes: [eager, symbolic]
    expect: {dtype: int32, values: [[12700]]}
  nan_and_infinities:
    inputs: {a: [[nan, 1], [inf, 1], [2, 3]], b: [[0, 1], [1, 1]]}
  empty_sum:
    inputs: {a: {shape: [2, 0]}, b: {shape: [0, 4]}}
    modes: [eager, symbolic]
  sizes_differ:
    inputs: {b: {shape: [5, 4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "(contracting|Inner|core) dimension|size-incompatible|cannot be multiplied"}}
