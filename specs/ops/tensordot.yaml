title: tensordot sums products over the paired axes
inputs:
  a: {shape: [null, 3, 4]}
  b: {shape: [3, 4, 5]}
params: {args: {}}
call: ops.tensordot(a, b, **args)
reference: np.tensordot(a, b, **args)
expect: {dtype: float32}
cases:
  last_two_with_first_two:
    expect: {shape: [null, 5], grad: {a: numeric, b: numeric}}
  listed_axes:
    inputs: {b: {shape: [4, 5, 3]}}
    params: {args: {axes: [[1, -1], [2, 0]]}}
  other_forms:
    inputs: {b: {shape: [4, 5, 3]}}
    matrix:
      args: [{axes: 0}, {axes: 1}, {axes: (1, 2)}]
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {a: [[1, 0, 1], [0, 1, 0]], b: [[1, 1, 1], [0, 1, 0]]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  integers_are_exact:
    inputs: {a: {values: [4097, 0], dtype: int32}, b: {values: [4097, 1], dtype: int32}}
    params: {args: {axes: 1}}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_and_infinities:
    inputs: {a: [[nan, 1], [inf, 1], [2, 3]], b: [[0, 1], [1, 1]]}
    params: {args: {axes: 1}}
  sizes_differ:
    inputs: {b: {shape: [4, 3, 5]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "contract(ing|ed) dimensions|shape-mismatch"}}
