title: Elementwise ops take nested lists as they take tensors
python: forms.py
inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
modes: [eager]
cases:
  erf:
    call: ops.erf(given(x, "list"))
    reference: scipy.special.erf(x)
  erfc:
    call: ops.erfc(given(x, "list"))
    reference: scipy.special.erfc(x)
  erfinv:
    call: ops.erfinv(given(x, "list"))
    reference: scipy.special.erfinv(x)
  expm1:
    call: ops.expm1(given(x, "list"))
    reference: np.expm1(x)
  lgamma:
    call: ops.lgamma(given(x, "list"))
    reference: scipy.special.gammaln(x)
  rsqrt:
    call: ops.rsqrt(given(x, "list"))
    reference: "1 / np.sqrt(x)"
  abs:
    call: ops.abs(given(x, "list"))
    reference: np.abs(x)
  absolute:
    call: ops.absolute(given(x, "list"))
    reference: np.absolute(x)
  conj:
    call: ops.conj(given(x, "list"))
    reference: np.conj(x)
  conjugate:
    call: ops.conjugate(given(x, "list"))
    reference: np.conj(x)
  copy:
    call: ops.copy(given(x, "list"))
    reference: np.copy(x)
  negative:
    call: ops.negative(given(x, "list"))
    reference: np.negative(x)
  round:
    call: ops.round(given(x, "list"))
    reference: np.round(x)
  sign:
    call: ops.sign(given(x, "list"))
    reference: np.sign(x)
  real:
    call: ops.real(given(x, "list"))
    reference: np.real(x)
  imag:
    call: ops.imag(given(x, "list"))
    reference: np.imag(x)
  nan_to_num:
    call: ops.nan_to_num(given(x, "list"))
    reference: np.nan_to_num(x)
  ones_like:
    call: ops.ones_like(given(x, "list"))
    reference: np.ones_like(x)
  zeros_like:
    call: ops.zeros_like(given(x, "list"))
    reference: np.zeros_like(x)
  reciprocal:
    call: ops.reciprocal(given(x, "list"))
    reference: np.reciprocal(x)
  relu:
    call: ops.relu(given(x, "list"))
    reference: np.maximum(x, 0)
  relu6:
    call: ops.relu6(given(x, "list"))
    reference: np.clip(x, 0, 6)
  sigmoid:
    call: ops.sigmoid(given(x, "list"))
    reference: scipy.special.expit(x)
  sparse_sigmoid:
    call: ops.sparse_sigmoid(given(x, "list"))
    reference: np.clip((x + 1) / 2, 0, 1)
  softplus:
    call: ops.softplus(given(x, "list"))
    reference: np.logaddexp(x, 0)
  softsign:
    call: ops.softsign(given(x, "list"))
    reference: x / (np.abs(x) + 1)
  soft_shrink:
    call: ops.soft_shrink(given(x, "list"))
    reference: np.sign(x) * np.maximum(np.abs(x) - 0.5, 0)
  sparse_plus:
    call: ops.sparse_plus(given(x, "list"))
    reference: (x + 1) ** 2 / 4
  silu:
    call: ops.silu(given(x, "list"))
    reference: x * scipy.special.expit(x)
  squareplus:
    call: ops.squareplus(given(x, "list"))
    reference: (x + np.sqrt(x * x + 4)) / 2
  log_sigmoid:
    call: ops.log_sigmoid(given(x, "list"))
    reference: scipy.special.log_expit(x)
  leaky_relu:
    call: ops.leaky_relu(given(x, "list"))
    reference: np.maximum(x, 0.2 * x)
  hard_sigmoid:
    call: ops.hard_sigmoid(given(x, "list"))
    reference: x / 6 + 0.5
  hard_silu:
    call: ops.hard_silu(given(x, "list"))
    reference: x * (x + 3) / 6
  elu:
    call: ops.elu(given(x, "list"))
    reference: np.where(x > 0, x, np.expm1(x))
  selu:
    call: ops.selu(given(x, "list"))
    reference: "1.0507009873554805 * np.where(x > 0, x, 1.6732632423543772 * np.expm1(x))"
  gelu:
    call: ops.gelu(given(x, "list"))
    reference: x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))
  celu:
    call: ops.celu(given(x, "list"))
    reference: np.where(x > 0, x, np.expm1(x))
  tanh_shrink:
    call: ops.tanh_shrink(given(x, "list"))
    reference: x - np.tanh(x)
  hard_tanh:
    call: ops.hard_tanh(given(x, "list"))
    reference: np.clip(x, -1, 1)
  hard_shrink:
    call: ops.hard_shrink(given(x, "list"))
    reference: np.where(np.abs(x) > 0.5, x, 0)
  copysign:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.copysign(given(x, "list"), given(y, "list"))
    reference: np.copysign(x, y)
  divide_no_nan:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.divide_no_nan(given(x, "list"), given(y, "list"))
    reference: np.divide(x, y)
  gammainc:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.gammainc(given(x, "list"), given(y, "list"))
    reference: scipy.special.gammainc(x, y)
  float_power:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.float_power(given(x, "list"), given(y, "list"))
    reference: np.float_power(x, y)
