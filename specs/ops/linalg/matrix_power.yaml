title: matrix_power multiplies a matrix by itself, or its inverse if n is negative
since: "3.16"
inputs:
  x:
    values: [[[2, 1, 0], [1, 3, 1], [0, -1, 1]], [[0, 2, 1], [1, 0, -1], [1, 1, 2]]]
    shape: [null, 3, 3]
params: {n: 3}
call: ops.linalg.matrix_power(x, n)
reference: np.linalg.matrix_power(x, n)
expect: {dtype: float32}
cases:
  cube:
    expect: {shape: [null, 3, 3], grad: {x: numeric}}
  negative:
    params: {n: -2}
    known:
      - {rule: numpy_traces_on_blank_arrays, match: Singular matrix}
  other_powers:
    matrix: {n: [0, 1, 6]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
    known:
      - when: {backend: numpy, mode: eager, dtype: bfloat16}
        fails: dtype
        because: NumPy multiplies bfloat16 matrices in float32, and the backend does not cast back.
        cause: numpy-matrix-power-widens-bfloat16
        severity: edge
        owner: keras
  nan:
    inputs: {x: [[nan, 1], [1, 2]]}
    params: {n: 2}
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: The backend starts from a product with the identity, whose zeros spread the NaN to elements that do not depend on it.
        cause: tensorflow-matrix-power-spreads-nan
        severity: edge
        owner: keras
  not_square:
    inputs: {x: {shape: [2, 3]}}
    modes: [eager, symbolic]
    expect: {raises: ValueError}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=bfloat16]", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float32"}
  - {case: "nan", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "3", gives: [nan]}
  - {case: "negative", targets: [numpy], modes: [traced], of: "raises", says: "LinAlgError: Singular matrix"}
