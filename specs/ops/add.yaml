title: add sums two tensors element by element, with broadcasting
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1]}
call: ops.add(a, b)
reference: a + b
cases:
  broadcasts:
    matrix:
      dtype: [float32, float16, bfloat16, int32]
    expect: {shape: [null, 4, 3]}
  python_float_keeps_dtype:
    inputs: {a: {values: [1, 2], dtype: float16}}
    call: ops.add(a, 0.5)
    expect: {values: [1.5, 2.5], dtype: float16}
  gradient_sums_over_broadcast_axes:
    inputs: {a: [[1, 2, 3]], b: [[4], [5]]}
    expect:
      grad: {a: [[2, 2, 2]], b: [[3], [3]]}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    expect: {raises: Exception}
