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
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: shape
        because: The backend reshapes to sizes computed at run time, and so loses the known ones.
        cause: tensorflow-kron-loses-known-sizes
        severity: serious
        owner: keras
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
    known:
      - when: {backend: tensorflow, mode: eager, dtype: bool}
        fails: raises
        match: bool is not in the list
        because: The backend calls tf.multiply, which has no kernel for booleans.
        cause: tensorflow-has-no-boolean-kernel
        severity: edge
        owner: keras
  nan_and_infinities:
    inputs: {a: [nan, inf, 2], b: [0, -1]}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=bool]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of bool is not in the list of allowed values: bfloat16, half, float, double, uint8, int8, uint16, int16, int32, uint32, uint64, int64, complex64, complex128"}
  - {case: "unknown_batch", targets: [tensorflow], modes: [traced], of: "shape: output 0", says: "float32 [null, null]"}
