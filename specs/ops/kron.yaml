title: kron replaces each element of one operand by that multiple of the other
since: "3.12"
inputs:
  a: {shape: [null, 3]}
  b: {shape: [4, 5]}
call: ops.kron(a, b)
reference: np.kron(a, b)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 15], grad: {a: numeric, b: numeric}}
  ranks_differ:
    inputs: {a: {shape: [3]}, b: {shape: [2, 4, 5]}}
  transposed_operand:
    call: ops.kron(a, ops.transpose(b))
    reference: np.kron(a, b.T)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {a: [nan, inf, 2], b: [0, -1]}
