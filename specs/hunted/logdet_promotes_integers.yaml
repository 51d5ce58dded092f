title: logdet of a matrix of integers is a float
since: "3.6"
inputs:
  x: {values: [[2, 1], [1, 2]], dtype: int32}
call: ops.logdet(x)
reference: np.log(3)
expect: {dtype: float32}
modes: [eager, symbolic]
known:
  - when: {mode: symbolic}
    fails: dtype
    because: Nothing promotes integers to floats, so the symbolic call declares an integer logarithm. lu_factor and matrix_power do the same.
    cause: linalg-does-not-promote-integers
    severity: edge
    owner: keras
  - when: {backend: [tensorflow, torch], mode: eager}
    fails: raises
    because: Nothing promotes integers to floats, and the framework's kernel takes only floats.
    cause: linalg-does-not-promote-integers
    severity: edge
    owner: keras
  - when: {backend: numpy, mode: eager}
    fails: dtype
    because: Nothing promotes integers to floatx, so NumPy's own promotion gives float64.
    cause: linalg-does-not-promote-integers
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "int32"}
  - {case: "default", targets: [numpy], modes: [eager], of: "dtype: output 0", says: "float64"}
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of int32 is not in the list of allowed values: half, float, double, complex64, complex128"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "NotImplementedError: logdet: Expected a floating point or complex tensor as input. Got Int"}
