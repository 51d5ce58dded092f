title: An op on each element keeps a sparse tensor sparse if it maps zero to zero, and else gives a dense one
inputs:
  x: {shape: [3, 4], range: [-0.9, 0.9], sparse: true}
expect: {storage: sparse}
cases:
  trigonometric:
    call: (ops.sin(x), ops.tan(x), ops.arcsin(x), ops.arctan(x))
    reference: (np.sin(x), np.tan(x), np.arcsin(x), np.arctan(x))
    expect: {dtype: float32, grad: {x: numeric}}
  hyperbolic:
    call: (ops.sinh(x), ops.tanh(x), ops.arcsinh(x), ops.arctanh(x))
    reference: (np.sinh(x), np.tanh(x), np.arcsinh(x), np.arctanh(x))
    expect: {dtype: float32, grad: {x: numeric}}
  algebraic:
    call: (ops.abs(x), ops.absolute(x), ops.negative(x), ops.square(x), ops.expm1(x), ops.log1p(x), ops.copy(x))
    reference: (np.abs(x), np.absolute(x), np.negative(x), np.square(x), np.expm1(x), np.log1p(x), np.copy(x))
    expect: {dtype: float32, grad: {x: numeric}}
  sqrt:
    inputs: {x: {shape: [3, 4], range: [0.5, 4], sparse: true}}
    call: ops.sqrt(x)
    reference: np.sqrt(x)
    expect: {grad: {x: "np.where(x_stored, 0.5 / np.sqrt(x), 0)"}}
  rounding:
    call: (ops.ceil(x), ops.floor(x), ops.sign(x), ops.round(x), ops.round(x, 1))
    reference: (np.ceil(x), np.floor(x), np.sign(x), np.round(x), np.round(x, 1))
  complex_parts:
    call: (ops.real(x), ops.imag(x), ops.conj(x), ops.conjugate(x))
    reference: (np.real(x), np.imag(x), np.conj(x), np.conjugate(x))
  stop_gradient:
    call: ops.stop_gradient(x)
    reference: x
    expect: {grad: {x: 0 * x}}
  fabs:
    call: ops.fabs(x)
    reference: np.fabs(x)
    known:
      - when: {backend: jax, mode: [eager, traced, jit]}
        fails: raises
        because: Keras has a sparse path for this op on the other backend, and here hands the tensor to a function that takes only dense ones.
        cause: op-has-no-sparse-path
        severity: serious
        owner: keras
  integers:
    inputs: {x: {values: [[1, 0, 4, 9], [0, 0, 0, 0], [2, 3, 0, 0]], dtype: int32, sparse: true}}
    call: (ops.square(x), ops.sqrt(x), ops.negative(x))
    reference: (np.square(x), np.sqrt(x), np.negative(x))
    expect: {outputs: [{dtype: int32}, {dtype: float32}, {dtype: int32}]}
  unknown_batch:
    inputs: {x: {values: [[1, 0, 4, 9], [0, 0, 0, 0], [2, 3, 0, 0]], shape: [null, 4], sparse: true}}
    call: (ops.sin(x), ops.cos(x))
    reference: (np.sin(x), np.cos(x))
    expect: {storage: null, shape: [null, 4], outputs: [{storage: sparse}, {storage: dense}]}
  nothing_stored:
    inputs: {x: {values: [[0, 0], [0, 0]], sparse: true}}
    call: (ops.sin(x), ops.exp(x))
    reference: (np.sin(x), np.exp(x))
    expect: {storage: null, outputs: [{storage: sparse}, {storage: dense}]}
  not_zero_at_zero:
    call: (ops.cos(x), ops.cosh(x), ops.arccos(x), ops.exp(x), ops.exp2(x))
    reference: (np.cos(x), np.cosh(x), np.arccos(x), np.exp(x), np.exp2(x))
    expect: {storage: dense, dtype: float32, grad: {x: numeric}}
  not_finite_at_zero:
    inputs: {x: {shape: [3, 4], range: [1.5, 4], sparse: true}}
    call: (ops.log(x), ops.log2(x), ops.log10(x), ops.reciprocal(x), ops.arccosh(x))
    reference: (np.log(x), np.log2(x), np.log10(x), np.reciprocal(x), np.arccosh(x))
    define: {slope: (1 + 1 / np.log(2) + 1 / np.log(10)) / x - 1 / x**2 + 1 / np.sqrt(x**2 - 1)}
    expect: {storage: dense, grad: {x: "np.where(x_stored, slope, 0)"}}
  isfinite:
    inputs: &unusual {x: {values: [[nan, 0, -1, 0], [0, 0, 0, 0], [inf, -inf, 2, 0]], sparse: true}}
    call: ops.isfinite(x)
    reference: np.isfinite(x)
    expect: {storage: dense, dtype: bool}
  isnan_and_isinf:  # Cast, so that an error in reading sparse booleans is part of the call.
    inputs: *unusual
    call: (ops.cast(ops.isnan(x), "int32"), ops.cast(ops.isinf(x), "int32"))
    reference: (np.isnan(x) * 1, np.isinf(x) * 1)
    expect: {storage: null}
    known:
      - when: {backend: jax, mode: [eager, jit]}
        fails: raises
        because: JAX adds up a BCOO's values to make it dense or to cast it, and refuses to add booleans.
        cause: jax-cannot-add-sparse-booleans
        severity: edge
        owner: jax
      - when: {backend: tensorflow, mode: [eager, traced, jit]}
        fails: raises
        because: Keras has a sparse path for this op on the other backend, and here hands the tensor to a function that takes only dense ones.
        cause: op-has-no-sparse-path
        severity: serious
        owner: keras
  signbit:
    call: ops.cast(ops.signbit(x), "int32")
    reference: np.signbit(x) * 1
    expect: {storage: null}
    known:
      - when: {backend: jax, mode: [eager, jit]}
        fails: raises
        because: JAX adds up a BCOO's values to make it dense or to cast it, and refuses to add booleans.
        cause: jax-cannot-add-sparse-booleans
        severity: edge
        owner: jax
  like:
    call: (ops.zeros_like(x), ops.ones_like(x))
    reference: (np.zeros_like(x), np.ones_like(x))
    expect: {storage: dense}
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: raises
        because: The symbolic call declares a sparse result, and the backend's function takes only dense tensors.
        cause: op-has-no-sparse-path
        severity: serious
        owner: keras
      - when: {backend: [jax, tensorflow], mode: symbolic}
        fails: storage
        because: '`ZerosLike` and `OnesLike` pass on the input''s `sparse`, and no backend makes a sparse tensor there.'
        cause: like-ops-declare-sparse
        severity: edge
        owner: keras
  digitize:
    inputs: {bins: [0.2, 0.5]}
    call: ops.digitize(x, bins)
    reference: np.digitize(x, bins)
    modes: [eager, symbolic]  # TensorFlow needs the bins as constants.
  digitize_below_zero:
    call: ops.digitize(x, [-0.5, 0.5])
    reference: np.digitize(x, [-0.5, 0.5])
    modes: [eager]
    expect: {storage: null}
    known:
      - when: {backend: [jax, tensorflow]}
        fails: values
        because: Only the stored values are binned, so the zeros land in bin 0 even if a boundary is at or below zero.
        cause: sparse-digitize-skips-zeros
        severity: serious
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "digitize_below_zero", targets: [jax, tensorflow], modes: [eager], of: "values: output 0", says: "int32", at: "0 4-5 7 10-11", gives: [0, 0, 0, 0, 0, 0]}
  - {case: "fabs", targets: [jax], modes: [eager, jit, traced], of: "raises", says: "TypeError: fabs requires ndarray or scalar arguments, got <class 'jax.experimental.sparse.bcoo.BCOO'> at position 0."}
  - {case: "isnan_and_isinf", targets: [tensorflow], modes: [jit], of: "raises", says: "TypeError: Failed to convert elements of SparseTensor(indices=Tensor(\"arguments:0\", shape=(None, 2), dtype=int64), values=Tensor(\"arguments:0\", shape=(None,), dtype=float32), dense_shape=Tensor(\"arguments:0\", shape=(2,), dtype=int64)) to Tensor. Consider casting element ..."}
  - {case: "isnan_and_isinf", targets: [tensorflow], modes: [traced], of: "raises", says: "TypeError: Failed to convert elements of SparseTensor(indices=Tensor(\"Placeholder:0\", shape=(None, 2), dtype=int64), values=Tensor(\"Placeholder:0\", shape=(None,), dtype=float32), dense_shape=Tensor(\"PlaceholderWithDefault:0\", shape=(2,), dtype=int64)) to Tensor. Conside ..."}
  - {case: "like", targets: [jax, tensorflow], modes: [symbolic], of: "storage: output 0", says: "sparse"}
  - {case: "like", targets: [jax, tensorflow], modes: [symbolic], of: "storage: output 1", says: "sparse"}
  - {case: ["isnan_and_isinf", "like"], targets: [tensorflow], modes: [eager], of: "raises", says: "ValueError: Attempt to convert a value (SparseTensor(indices=tf.Tensor("}
  - {case: ["isnan_and_isinf", "signbit"], targets: [jax], modes: [eager, jit], of: "raises", says: "TypeError: add does not accept dtype bool at position 0. Accepted dtypes at position 0 are subtypes of integer, floating, complexfloating."}
