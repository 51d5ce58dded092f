title: isfinite is true for everything but NaN and the infinities
inputs:
  x: {values: [[nan, inf, -inf, 0], [3e38, -3e38, 1e-30, -1]], shape: [null, 4]}
call: ops.isfinite(x)
reference: np.isfinite(x)
cases:
  special_values:
    expect: {shape: [null, 4], dtype: bool}
  half_precision:
    matrix: {dtype: [float16, bfloat16]}
    inputs: {x: [nan, inf, -inf, 60000, 0]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  integers:
    inputs: {x: {shape: [null, 3], dtype: int32}}
    expect: {shape: [null, 3], dtype: bool}
    known:
      - when: {backend: tensorflow, mode: traced}
        fails: raises
        match: partially known TensorShape
        because: For integers the backend fills the static shape, in which the batch size is unknown.
        cause: tensorflow-finiteness-of-integers-refuses-unknown-batch
        severity: edge
        owner: keras
  booleans:
    inputs: {x: [True, False]}
    modes: [eager, symbolic]
    expect: {dtype: bool}
  complex:
    inputs: {x: {values: [1+2j, inf, nan], dtype: complex64}}
    modes: [eager, symbolic]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        match: complex64 is not in the list
        because: The docstring covers complex numbers, but the backend passes them to `tf.math.is_finite`, which takes only real ones.
        cause: tensorflow-isfinite-refuses-complex
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "complex", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: Value for attr 'T' of complex64 is not in the list of allowed values: bfloat16, half, float, double"}
  - {case: "integers", targets: [tensorflow], modes: [traced], of: "raises", says: "ValueError: Cannot convert a partially known TensorShape (None, 3) to a Tensor."}
