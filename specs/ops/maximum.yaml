title: maximum takes the larger of each pair, and NaN if either is NaN
inputs:
  a: {shape: [null, 1, 3]}
  b: {shape: [4, 1]}
call: ops.maximum(a, b)
reference: np.maximum(a, b)
cases:
  broadcasts:
    expect: {shape: [null, 4, 3], dtype: float32, grad: {a: numeric, b: numeric}}
  nan_and_infinities:
    inputs: {a: [[nan], [inf], [-inf], [0], [2]], b: [nan, inf, -inf, 0, -3]}
    known:
      - when: {backend: tensorflow, device: cpu, mode: jit}
        fails: values
        because: TensorFlow compiles with XLA's fast min and max on CPU, which drop a NaN in the second operand.
        cause: tensorflow-compiled-min-and-max-drop-nan
        severity: edge
        owner: tensorflow
        issue: https://github.com/tensorflow/tensorflow/issues/116992
  booleans:
    inputs: {a: [[True], [False]], b: [True, False]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
    known:
      - tensorflow_has_no_boolean_kernel
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  promotes:
    inputs:
      a: {values: [1, 2, 7], dtype: int32}
      b: {values: [1.5, 2, 0.25], dtype: float16}
    modes: [eager, symbolic]
    expect: {dtype: float16}
  python_float_keeps_dtype:
    inputs: {a: {values: [0.25, 1.25, 3], dtype: float16}}
    call: ops.maximum(a, 0.5)
    reference: np.maximum(a, 0.5)
    modes: [eager, symbolic]
    expect: {dtype: float16}
  mismatched_shapes:
    inputs: {a: [1, 2, 3], b: [1, 2]}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "broadcast|Incompatible shapes|must match the size"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "booleans", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of bool is not in the list of allowed values: bfloat16, half, float, double, int8, uint8, int16, uint16, int32, uint32, int64, uint64"}
  - {case: "nan_and_infinities", targets: [tensorflow], modes: [jit], of: "values: output 0", says: "float32", at: "5 10 15 20", gives: [inf, -inf, 0, 2]}
