title: Elementwise ops take nested lists as they take tensors
python: forms.py
inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
modes: [eager]
cases:
  arccos:
    call: ops.arccos(given(x, "list"))
    reference: np.arccos(x)
  arcsin:
    call: ops.arcsin(given(x, "list"))
    reference: np.arcsin(x)
  arcsinh:
    call: ops.arcsinh(given(x, "list"))
    reference: np.arcsinh(x)
  arctan:
    call: ops.arctan(given(x, "list"))
    reference: np.arctan(x)
  arctanh:
    call: ops.arctanh(given(x, "list"))
    reference: np.arctanh(x)
  arccosh:
    inputs: {x: {shape: [2, 3], range: [1.1, 1.9]}}
    call: ops.arccosh(given(x, "list"))
    reference: np.arccosh(x)
  cbrt:
    call: ops.cbrt(given(x, "list"))
    reference: np.cbrt(x)
  cos:
    call: ops.cos(given(x, "list"))
    reference: np.cos(x)
  cosh:
    call: ops.cosh(given(x, "list"))
    reference: np.cosh(x)
  deg2rad:
    call: ops.deg2rad(given(x, "list"))
    reference: np.deg2rad(x)
  rad2deg:
    call: ops.rad2deg(given(x, "list"))
    reference: np.rad2deg(x)
  erf:
    call: ops.erf(given(x, "list"))
    reference: scipy.special.erf(x)
  erfc:
    call: ops.erfc(given(x, "list"))
    reference: scipy.special.erfc(x)
  erfinv:
    call: ops.erfinv(given(x, "list"))
    reference: scipy.special.erfinv(x)
  exp:
    call: ops.exp(given(x, "list"))
    reference: np.exp(x)
  exp2:
    call: ops.exp2(given(x, "list"))
    reference: np.exp2(x)
  expm1:
    call: ops.expm1(given(x, "list"))
    reference: np.expm1(x)
  fabs:
    call: ops.fabs(given(x, "list"))
    reference: np.fabs(x)
  i0:
    call: ops.i0(given(x, "list"))
    reference: scipy.special.i0(x)
  lgamma:
    call: ops.lgamma(given(x, "list"))
    reference: scipy.special.gammaln(x)
  log:
    call: ops.log(given(x, "list"))
    reference: np.log(x)
  log10:
    call: ops.log10(given(x, "list"))
    reference: np.log10(x)
  log1p:
    call: ops.log1p(given(x, "list"))
    reference: np.log1p(x)
  log2:
    call: ops.log2(given(x, "list"))
    reference: np.log2(x)
  rsqrt:
    call: ops.rsqrt(given(x, "list"))
    reference: "1 / np.sqrt(x)"
  sin:
    call: ops.sin(given(x, "list"))
    reference: np.sin(x)
  sinc:
    call: ops.sinc(given(x, "list"))
    reference: np.sinc(x)
  sinh:
    call: ops.sinh(given(x, "list"))
    reference: np.sinh(x)
  sqrt:
    call: ops.sqrt(given(x, "list"))
    reference: np.sqrt(x)
  tan:
    call: ops.tan(given(x, "list"))
    reference: np.tan(x)
  tanh:
    call: ops.tanh(given(x, "list"))
    reference: np.tanh(x)
  angle:
    call: ops.angle(given(x, "list"))
    reference: np.angle(x)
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
  square:
    call: ops.square(given(x, "list"))
    reference: np.square(x)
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
  trunc:
    call: ops.trunc(given(x, "list"))
    reference: np.trunc(x)
  ceil:
    call: ops.ceil(given(x, "list"))
    reference: np.ceil(x)
  floor:
    call: ops.floor(given(x, "list"))
    reference: np.floor(x)
  reciprocal:
    call: ops.reciprocal(given(x, "list"))
    reference: np.reciprocal(x)
  isfinite:
    call: ops.isfinite(given(x, "list"))
    reference: np.isfinite(x)
  isinf:
    call: ops.isinf(given(x, "list"))
    reference: np.isinf(x)
  isnan:
    call: ops.isnan(given(x, "list"))
    reference: np.isnan(x)
  isneginf:
    call: ops.isneginf(given(x, "list"))
    reference: np.isneginf(x)
  isposinf:
    call: ops.isposinf(given(x, "list"))
    reference: np.isposinf(x)
  isreal:
    call: ops.isreal(given(x, "list"))
    reference: np.isreal(x)
  signbit:
    call: ops.signbit(given(x, "list"))
    reference: np.signbit(x)
  logical_not:
    call: ops.logical_not(given(x, "list"))
    reference: np.logical_not(x)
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
  add:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.add(given(x, "list"), given(y, "list"))
    reference: np.add(x, y)
  subtract:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.subtract(given(x, "list"), given(y, "list"))
    reference: np.subtract(x, y)
  multiply:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.multiply(given(x, "list"), given(y, "list"))
    reference: np.multiply(x, y)
  maximum:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.maximum(given(x, "list"), given(y, "list"))
    reference: np.maximum(x, y)
  minimum:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.minimum(given(x, "list"), given(y, "list"))
    reference: np.minimum(x, y)
  fmax:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmax(given(x, "list"), given(y, "list"))
    reference: np.fmax(x, y)
  fmin:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmin(given(x, "list"), given(y, "list"))
    reference: np.fmin(x, y)
  mod:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.mod(given(x, "list"), given(y, "list"))
    reference: np.mod(x, y)
  fmod:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmod(given(x, "list"), given(y, "list"))
    reference: np.fmod(x, y)
  power:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.power(given(x, "list"), given(y, "list"))
    reference: np.power(x, y)
  floor_divide:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.floor_divide(given(x, "list"), given(y, "list"))
    reference: np.floor_divide(x, y)
  arctan2:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.arctan2(given(x, "list"), given(y, "list"))
    reference: np.arctan2(x, y)
  copysign:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.copysign(given(x, "list"), given(y, "list"))
    reference: np.copysign(x, y)
  divide:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.divide(given(x, "list"), given(y, "list"))
    reference: np.divide(x, y)
  true_divide:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.true_divide(given(x, "list"), given(y, "list"))
    reference: np.true_divide(x, y)
  divide_no_nan:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.divide_no_nan(given(x, "list"), given(y, "list"))
    reference: np.divide(x, y)
  heaviside:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.heaviside(given(x, "list"), given(y, "list"))
    reference: np.heaviside(x, y)
  hypot:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.hypot(given(x, "list"), given(y, "list"))
    reference: np.hypot(x, y)
  logaddexp:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logaddexp(given(x, "list"), given(y, "list"))
    reference: np.logaddexp(x, y)
  logaddexp2:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logaddexp2(given(x, "list"), given(y, "list"))
    reference: np.logaddexp2(x, y)
  gammainc:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.gammainc(given(x, "list"), given(y, "list"))
    reference: scipy.special.gammainc(x, y)
  equal:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.equal(given(x, "list"), given(y, "list"))
    reference: np.equal(x, y)
  not_equal:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.not_equal(given(x, "list"), given(y, "list"))
    reference: np.not_equal(x, y)
  greater:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.greater(given(x, "list"), given(y, "list"))
    reference: np.greater(x, y)
  greater_equal:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.greater_equal(given(x, "list"), given(y, "list"))
    reference: np.greater_equal(x, y)
  less:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.less(given(x, "list"), given(y, "list"))
    reference: np.less(x, y)
  less_equal:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.less_equal(given(x, "list"), given(y, "list"))
    reference: np.less_equal(x, y)
  isclose:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.isclose(given(x, "list"), given(y, "list"))
    reference: np.isclose(x, y)
  logical_and:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_and(given(x, "list"), given(y, "list"))
    reference: np.logical_and(x, y)
  logical_or:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_or(given(x, "list"), given(y, "list"))
    reference: np.logical_or(x, y)
  logical_xor:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_xor(given(x, "list"), given(y, "list"))
    reference: np.logical_xor(x, y)
  float_power:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.float_power(given(x, "list"), given(y, "list"))
    reference: np.float_power(x, y)
  nextafter:
    inputs: {y: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.nextafter(given(x, "list"), given(y, "list"))
    reference: np.nextafter(x, y)
  bitwise_and:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_and(given(x, "list"), given(y, "list"))
    reference: np.bitwise_and(x, y)
  bitwise_or:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_or(given(x, "list"), given(y, "list"))
    reference: np.bitwise_or(x, y)
  bitwise_xor:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_xor(given(x, "list"), given(y, "list"))
    reference: np.bitwise_xor(x, y)
  gcd:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.gcd(given(x, "list"), given(y, "list"))
    reference: np.gcd(x, y)
  lcm:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.lcm(given(x, "list"), given(y, "list"))
    reference: np.lcm(x, y)
  bitwise_left_shift:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_left_shift(given(x, "list"), given(y, "list"))
    reference: np.bitwise_left_shift(x, y)
  left_shift:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.left_shift(given(x, "list"), given(y, "list"))
    reference: np.left_shift(x, y)
  bitwise_right_shift:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_right_shift(given(x, "list"), given(y, "list"))
    reference: np.bitwise_right_shift(x, y)
  right_shift:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}, y: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.right_shift(given(x, "list"), given(y, "list"))
    reference: np.right_shift(x, y)
