title: inner sums products over the last axis of both operands
since: "3.7"
inputs:
  a: {shape: [null, 3]}
  b: {shape: [5, 4, 3]}
call: ops.inner(a, b)
reference: np.inner(a, b)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 5, 4], grad: {a: numeric, b: numeric}}
  square:
    inputs: {a: {shape: [3, 3]}, b: {shape: [3, 3]}}
  vectors:
    inputs: {a: {shape: [3]}, b: {shape: [3]}}
    modes: [eager, symbolic]
  scalar:
    inputs: {a: 3}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {a: [[1, 0, 1], [0, 1, 0]], b: [1, 0, 1]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  integers_are_exact:
    inputs: {a: {values: [4097, 0], dtype: int32}, b: {values: [4097, 1], dtype: int32}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_and_infinities:
    inputs: {a: [[nan, 1], [inf, 1], [2, 3]], b: [[0, 1], [1, 1]]}
  sizes_differ:
    inputs: {b: {shape: [4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "contracting dimensions|last dimension|not aligned|size-incompatible"}}
