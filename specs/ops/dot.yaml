title: dot sums over the last axis of one operand and the second to last of the other
inputs:
  a: {shape: [null, 3]}
  b: {shape: [3, 4]}
call: ops.dot(a, b)
reference: np.dot(a, b)
expect: {dtype: float32}
cases:
  matrices:
    expect: {shape: [null, 4], grad: {a: numeric, b: numeric}}
  stacks:
    inputs: {a: {shape: [2, 5, 3]}, b: {shape: [6, 3, 4]}}
  vectors:
    inputs: {a: {shape: [3]}, b: {shape: [3]}}
    modes: [eager, symbolic]
  stack_and_vector:
    inputs: {a: {shape: [2, 5, 3]}, b: {shape: [3]}}
    modes: [eager, symbolic]
  scalar:
    inputs: {a: 3}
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
  nan_and_infinities:
    inputs: {a: [[nan, 1], [inf, 1], [2, 3]], b: [[0, 1], [1, 1]]}
  sizes_differ:
    inputs: {b: {shape: [5, 4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "contract(ing|ed) dimensions|must match|not aligned|size-incompatible"}}
