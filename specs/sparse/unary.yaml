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
    except: [{rule: takes_only_dense_tensors, when: {backend: tensorflow, mode: [eager, traced, jit]}}]
  signbit:
    call: ops.cast(ops.signbit(x), "int32")
    reference: np.signbit(x) * 1
    expect: {storage: null}
  like:
    call: (ops.zeros_like(x), ops.ones_like(x))
    reference: (np.zeros_like(x), np.ones_like(x))
    expect: {storage: dense}
    except: [{rule: takes_only_dense_tensors, when: {backend: tensorflow, mode: eager}}]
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
