title: Ops take a tensor of no axes, and a Python number beside a tensor
inputs: {x: 0.625}
modes: [eager]
cases:
  arccos:
    call: ops.arccos(x)
    reference: np.arccos(x)
  arcsin:
    call: ops.arcsin(x)
    reference: np.arcsin(x)
  arcsinh:
    call: ops.arcsinh(x)
    reference: np.arcsinh(x)
  arctan:
    call: ops.arctan(x)
    reference: np.arctan(x)
  arctanh:
    call: ops.arctanh(x)
    reference: np.arctanh(x)
  arccosh:
    inputs: {x: 1.5}
    call: ops.arccosh(x)
    reference: np.arccosh(x)
  cbrt:
    call: ops.cbrt(x)
    reference: np.cbrt(x)
  cos:
    call: ops.cos(x)
    reference: np.cos(x)
  cosh:
    call: ops.cosh(x)
    reference: np.cosh(x)
  deg2rad:
    call: ops.deg2rad(x)
    reference: np.deg2rad(x)
  rad2deg:
    call: ops.rad2deg(x)
    reference: np.rad2deg(x)
  erf:
    call: ops.erf(x)
    reference: scipy.special.erf(x)
  erfc:
    call: ops.erfc(x)
    reference: scipy.special.erfc(x)
  erfinv:
    call: ops.erfinv(x)
    reference: scipy.special.erfinv(x)
  exp:
    call: ops.exp(x)
    reference: np.exp(x)
  exp2:
    call: ops.exp2(x)
    reference: np.exp2(x)
  expm1:
    call: ops.expm1(x)
    reference: np.expm1(x)
  fabs:
    call: ops.fabs(x)
    reference: np.fabs(x)
  i0:
    call: ops.i0(x)
    reference: scipy.special.i0(x)
  lgamma:
    call: ops.lgamma(x)
    reference: scipy.special.gammaln(x)
  log:
    call: ops.log(x)
    reference: np.log(x)
  log10:
    call: ops.log10(x)
    reference: np.log10(x)
  log1p:
    call: ops.log1p(x)
    reference: np.log1p(x)
  log2:
    call: ops.log2(x)
    reference: np.log2(x)
  rsqrt:
    call: ops.rsqrt(x)
    reference: "1 / np.sqrt(x)"
  sin:
    call: ops.sin(x)
    reference: np.sin(x)
  sinc:
    call: ops.sinc(x)
    reference: np.sinc(x)
  sinh:
    call: ops.sinh(x)
    reference: np.sinh(x)
  sqrt:
    call: ops.sqrt(x)
    reference: np.sqrt(x)
  tan:
    call: ops.tan(x)
    reference: np.tan(x)
  tanh:
    call: ops.tanh(x)
    reference: np.tanh(x)
  angle:
    call: ops.angle(x)
    reference: np.angle(x)
  abs:
    call: ops.abs(x)
    reference: np.abs(x)
  absolute:
    call: ops.absolute(x)
    reference: np.absolute(x)
  conj:
    call: ops.conj(x)
    reference: np.conj(x)
  conjugate:
    call: ops.conjugate(x)
    reference: np.conj(x)
  copy:
    call: ops.copy(x)
    reference: np.copy(x)
  negative:
    call: ops.negative(x)
    reference: np.negative(x)
  round:
    call: ops.round(x)
    reference: np.round(x)
  sign:
    call: ops.sign(x)
    reference: np.sign(x)
  square:
    call: ops.square(x)
    reference: np.square(x)
  real:
    call: ops.real(x)
    reference: np.real(x)
  imag:
    call: ops.imag(x)
    reference: np.imag(x)
  nan_to_num:
    call: ops.nan_to_num(x)
    reference: np.nan_to_num(x)
  ones_like:
    call: ops.ones_like(x)
    reference: np.ones_like(x)
  zeros_like:
    call: ops.zeros_like(x)
    reference: np.zeros_like(x)
  trunc:
    call: ops.trunc(x)
    reference: np.trunc(x)
  ceil:
    call: ops.ceil(x)
    reference: np.ceil(x)
  floor:
    call: ops.floor(x)
    reference: np.floor(x)
  reciprocal:
    call: ops.reciprocal(x)
    reference: np.reciprocal(x)
  stop_gradient:
    call: ops.stop_gradient(x)
    reference: x
  isfinite:
    call: ops.isfinite(x)
    reference: np.isfinite(x)
  isinf:
    call: ops.isinf(x)
    reference: np.isinf(x)
  isnan:
    call: ops.isnan(x)
    reference: np.isnan(x)
  isneginf:
    call: ops.isneginf(x)
    reference: np.isneginf(x)
  isposinf:
    call: ops.isposinf(x)
    reference: np.isposinf(x)
  isreal:
    call: ops.isreal(x)
    reference: np.isreal(x)
  signbit:
    call: ops.signbit(x)
    reference: np.signbit(x)
  logical_not:
    call: ops.logical_not(x)
    reference: np.logical_not(x)
  relu:
    call: ops.relu(x)
    reference: np.maximum(x, 0)
  relu6:
    call: ops.relu6(x)
    reference: np.clip(x, 0, 6)
  sigmoid:
    call: ops.sigmoid(x)
    reference: scipy.special.expit(x)
  sparse_sigmoid:
    call: ops.sparse_sigmoid(x)
    reference: np.clip((x + 1) / 2, 0, 1)
  softplus:
    call: ops.softplus(x)
    reference: np.logaddexp(x, 0)
  softsign:
    call: ops.softsign(x)
    reference: x / (np.abs(x) + 1)
  soft_shrink:
    call: ops.soft_shrink(x)
    reference: np.sign(x) * np.maximum(np.abs(x) - 0.5, 0)
  sparse_plus:
    call: ops.sparse_plus(x)
    reference: (x + 1) ** 2 / 4
  silu:
    call: ops.silu(x)
    reference: x * scipy.special.expit(x)
  squareplus:
    call: ops.squareplus(x)
    reference: (x + np.sqrt(x * x + 4)) / 2
  log_sigmoid:
    call: ops.log_sigmoid(x)
    reference: scipy.special.log_expit(x)
  leaky_relu:
    call: ops.leaky_relu(x)
    reference: np.maximum(x, 0.2 * x)
  hard_sigmoid:
    call: ops.hard_sigmoid(x)
    reference: x / 6 + 0.5
  hard_silu:
    call: ops.hard_silu(x)
    reference: x * (x + 3) / 6
  elu:
    call: ops.elu(x)
    reference: np.where(x > 0, x, np.expm1(x))
  selu:
    call: ops.selu(x)
    reference: "1.0507009873554805 * np.where(x > 0, x, 1.6732632423543772 * np.expm1(x))"
  gelu:
    call: ops.gelu(x)
    reference: x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))
  celu:
    call: ops.celu(x)
    reference: np.where(x > 0, x, np.expm1(x))
  tanh_shrink:
    call: ops.tanh_shrink(x)
    reference: x - np.tanh(x)
  hard_tanh:
    call: ops.hard_tanh(x)
    reference: np.clip(x, -1, 1)
  hard_shrink:
    call: ops.hard_shrink(x)
    reference: np.where(np.abs(x) > 0.5, x, 0)
  sum:
    call: ops.sum(x)
    reference: np.sum(x)
    modes: [eager, symbolic]
  prod:
    call: ops.prod(x)
    reference: np.prod(x)
    modes: [eager, symbolic]
  mean:
    call: ops.mean(x)
    reference: np.mean(x)
    modes: [eager, symbolic]
  max:
    call: ops.max(x)
    reference: np.max(x)
    modes: [eager, symbolic]
  min:
    call: ops.min(x)
    reference: np.min(x)
    modes: [eager, symbolic]
  all:
    call: ops.all(x)
    reference: np.all(x)
    modes: [eager, symbolic]
  any:
    call: ops.any(x)
    reference: np.any(x)
    modes: [eager, symbolic]
  std:
    call: ops.std(x)
    reference: np.std(x)
    modes: [eager, symbolic]
  var:
    call: ops.var(x)
    reference: np.var(x)
    modes: [eager, symbolic]
  median:
    call: ops.median(x)
    reference: np.median(x)
    modes: [eager, symbolic]
  ptp:
    call: ops.ptp(x)
    reference: np.ptp(x)
    modes: [eager, symbolic]
  logsumexp:
    call: ops.logsumexp(x)
    reference: scipy.special.logsumexp(x)
    modes: [eager, symbolic]
  nanmax:
    call: ops.nanmax(x)
    reference: np.nanmax(x)
    modes: [eager, symbolic]
  nanmin:
    call: ops.nanmin(x)
    reference: np.nanmin(x)
    modes: [eager, symbolic]
  nanmean:
    call: ops.nanmean(x)
    reference: np.nanmean(x)
    modes: [eager, symbolic]
  nanmedian:
    call: ops.nanmedian(x)
    reference: np.nanmedian(x)
    modes: [eager, symbolic]
  nanprod:
    call: ops.nanprod(x)
    reference: np.nanprod(x)
    modes: [eager, symbolic]
  nanstd:
    call: ops.nanstd(x)
    reference: np.nanstd(x)
    modes: [eager, symbolic]
  nansum:
    call: ops.nansum(x)
    reference: np.nansum(x)
    modes: [eager, symbolic]
  nanvar:
    call: ops.nanvar(x)
    reference: np.nanvar(x)
    modes: [eager, symbolic]
  argmax:
    call: ops.argmax(x)
    reference: np.argmax(x)
    modes: [eager, symbolic]
  argmin:
    call: ops.argmin(x)
    reference: np.argmin(x)
    modes: [eager, symbolic]
  nanargmax:
    call: ops.nanargmax(x)
    reference: np.nanargmax(x)
    modes: [eager, symbolic]
  nanargmin:
    call: ops.nanargmin(x)
    reference: np.nanargmin(x)
    modes: [eager, symbolic]
  cumsum:
    call: ops.cumsum(x)
    reference: np.cumsum(x)
    modes: [eager, symbolic]
  cumprod:
    call: ops.cumprod(x)
    reference: np.cumprod(x)
    modes: [eager, symbolic]
  nancumsum:
    call: ops.nancumsum(x)
    reference: np.nancumsum(x)
    modes: [eager, symbolic]
  nancumprod:
    call: ops.nancumprod(x)
    reference: np.nancumprod(x)
    modes: [eager, symbolic]
  count_nonzero:
    call: ops.count_nonzero(x)
    reference: np.count_nonzero(x)
    modes: [eager, symbolic]
  average:
    call: ops.average(x)
    reference: np.average(x)
    modes: [eager, symbolic]
  ravel:
    call: ops.ravel(x)
    reference: np.ravel(x)
    modes: [eager, symbolic]
  flip:
    call: ops.flip(x)
    reference: np.flip(x)
    modes: [eager, symbolic]
  squeeze:
    call: ops.squeeze(x)
    reference: np.squeeze(x)
    modes: [eager, symbolic]
  transpose:
    call: ops.transpose(x)
    reference: np.transpose(x)
    modes: [eager, symbolic]
  size:
    call: ops.size(x)
    reference: np.size(x)
    modes: [eager, symbolic]
  expand_dims:
    call: ops.expand_dims(x, 0)
    reference: np.expand_dims(x, 0)
    modes: [eager, symbolic]
  repeat:
    call: ops.repeat(x, 2)
    reference: np.repeat(x, 2)
    modes: [eager, symbolic]
  tile:
    call: ops.tile(x, 2)
    reference: np.tile(x, 2)
    modes: [eager, symbolic]
  reshape:
    call: ops.reshape(x, (1, 1))
    reference: np.reshape(x, (1, 1))
    modes: [eager, symbolic]
  broadcast_to:
    call: ops.broadcast_to(x, (2,))
    reference: np.broadcast_to(x, (2,))
    modes: [eager, symbolic]
  stack:
    call: ops.stack([x, x])
    reference: np.stack([x, x])
    modes: [eager, symbolic]
  hstack:
    call: ops.hstack([x, x])
    reference: np.hstack([x, x])
    modes: [eager, symbolic]
  vstack:
    call: ops.vstack([x, x])
    reference: np.vstack([x, x])
    modes: [eager, symbolic]
  dstack:
    call: ops.dstack([x, x])
    reference: np.dstack([x, x])
    modes: [eager, symbolic]
  append:
    call: ops.append(x, x)
    reference: np.append(x, x)
    modes: [eager, symbolic]
  dot:
    call: ops.dot(x, x)
    reference: np.dot(x, x)
    modes: [eager, symbolic]
  inner:
    call: ops.inner(x, x)
    reference: np.inner(x, x)
    modes: [eager, symbolic]
  outer:
    call: ops.outer(x, x)
    reference: np.outer(x, x)
    modes: [eager, symbolic]
  vdot:
    call: ops.vdot(x, x)
    reference: np.vdot(x, x)
    modes: [eager, symbolic]
  kron:
    call: ops.kron(x, x)
    reference: np.kron(x, x)
    modes: [eager, symbolic]
  roll:
    call: ops.roll(x, 1)
    reference: np.roll(x, 1)
    modes: [eager, symbolic]
  diagflat:
    call: ops.diagflat(x)
    reference: np.diagflat(x)
    modes: [eager, symbolic]
  clip:
    call: ops.clip(x, 0, 0.5)
    reference: np.clip(x, 0, 0.5)
    modes: [eager, symbolic]
  quantile:
    call: ops.quantile(x, 0.5)
    reference: np.quantile(x, 0.5)
    modes: [eager, symbolic]
  tensordot:
    call: ops.tensordot(x, x, 0)
    reference: np.tensordot(x, x, 0)
    modes: [eager, symbolic]
  add_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.add(0.75, x)
    reference: np.add(0.75, x)
    modes: [eager, symbolic]
  add_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.add(x, 0.75)
    reference: np.add(x, 0.75)
    modes: [eager, symbolic]
  subtract_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.subtract(0.75, x)
    reference: np.subtract(0.75, x)
    modes: [eager, symbolic]
  subtract_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.subtract(x, 0.75)
    reference: np.subtract(x, 0.75)
    modes: [eager, symbolic]
  multiply_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.multiply(0.75, x)
    reference: np.multiply(0.75, x)
    modes: [eager, symbolic]
  multiply_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.multiply(x, 0.75)
    reference: np.multiply(x, 0.75)
    modes: [eager, symbolic]
  maximum_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.maximum(0.75, x)
    reference: np.maximum(0.75, x)
    modes: [eager, symbolic]
  maximum_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.maximum(x, 0.75)
    reference: np.maximum(x, 0.75)
    modes: [eager, symbolic]
  minimum_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.minimum(0.75, x)
    reference: np.minimum(0.75, x)
    modes: [eager, symbolic]
  minimum_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.minimum(x, 0.75)
    reference: np.minimum(x, 0.75)
    modes: [eager, symbolic]
  fmax_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmax(0.75, x)
    reference: np.fmax(0.75, x)
    modes: [eager, symbolic]
  fmax_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmax(x, 0.75)
    reference: np.fmax(x, 0.75)
    modes: [eager, symbolic]
  fmin_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmin(0.75, x)
    reference: np.fmin(0.75, x)
    modes: [eager, symbolic]
  fmin_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmin(x, 0.75)
    reference: np.fmin(x, 0.75)
    modes: [eager, symbolic]
  mod_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.mod(0.75, x)
    reference: np.mod(0.75, x)
    modes: [eager, symbolic]
  mod_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.mod(x, 0.75)
    reference: np.mod(x, 0.75)
    modes: [eager, symbolic]
  fmod_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmod(0.75, x)
    reference: np.fmod(0.75, x)
    modes: [eager, symbolic]
  fmod_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.fmod(x, 0.75)
    reference: np.fmod(x, 0.75)
    modes: [eager, symbolic]
  power_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.power(0.75, x)
    reference: np.power(0.75, x)
    modes: [eager, symbolic]
  power_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.power(x, 0.75)
    reference: np.power(x, 0.75)
    modes: [eager, symbolic]
  floor_divide_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.floor_divide(0.75, x)
    reference: np.floor_divide(0.75, x)
    modes: [eager, symbolic]
  floor_divide_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.floor_divide(x, 0.75)
    reference: np.floor_divide(x, 0.75)
    modes: [eager, symbolic]
  arctan2_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.arctan2(0.75, x)
    reference: np.arctan2(0.75, x)
    modes: [eager, symbolic]
  arctan2_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.arctan2(x, 0.75)
    reference: np.arctan2(x, 0.75)
    modes: [eager, symbolic]
  copysign_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.copysign(0.75, x)
    reference: np.copysign(0.75, x)
    modes: [eager, symbolic]
  copysign_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.copysign(x, 0.75)
    reference: np.copysign(x, 0.75)
    modes: [eager, symbolic]
  divide_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.divide(0.75, x)
    reference: np.divide(0.75, x)
    modes: [eager, symbolic]
  divide_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.divide(x, 0.75)
    reference: np.divide(x, 0.75)
    modes: [eager, symbolic]
  true_divide_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.true_divide(0.75, x)
    reference: np.true_divide(0.75, x)
    modes: [eager, symbolic]
  true_divide_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.true_divide(x, 0.75)
    reference: np.true_divide(x, 0.75)
    modes: [eager, symbolic]
  divide_no_nan_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.divide_no_nan(0.75, x)
    reference: np.divide(0.75, x)
    modes: [eager, symbolic]
  divide_no_nan_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.divide_no_nan(x, 0.75)
    reference: np.divide(x, 0.75)
    modes: [eager, symbolic]
  heaviside_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.heaviside(0.75, x)
    reference: np.heaviside(0.75, x)
    modes: [eager, symbolic]
  heaviside_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.heaviside(x, 0.75)
    reference: np.heaviside(x, 0.75)
    modes: [eager, symbolic]
  hypot_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.hypot(0.75, x)
    reference: np.hypot(0.75, x)
    modes: [eager, symbolic]
  hypot_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.hypot(x, 0.75)
    reference: np.hypot(x, 0.75)
    modes: [eager, symbolic]
  logaddexp_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logaddexp(0.75, x)
    reference: np.logaddexp(0.75, x)
    modes: [eager, symbolic]
  logaddexp_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logaddexp(x, 0.75)
    reference: np.logaddexp(x, 0.75)
    modes: [eager, symbolic]
  logaddexp2_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logaddexp2(0.75, x)
    reference: np.logaddexp2(0.75, x)
    modes: [eager, symbolic]
  logaddexp2_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logaddexp2(x, 0.75)
    reference: np.logaddexp2(x, 0.75)
    modes: [eager, symbolic]
  gammainc_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.gammainc(0.75, x)
    reference: scipy.special.gammainc(0.75, x)
    modes: [eager, symbolic]
  gammainc_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.gammainc(x, 0.75)
    reference: scipy.special.gammainc(x, 0.75)
    modes: [eager, symbolic]
  equal_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.equal(0.75, x)
    reference: np.equal(0.75, x)
    modes: [eager, symbolic]
  equal_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.equal(x, 0.75)
    reference: np.equal(x, 0.75)
    modes: [eager, symbolic]
  not_equal_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.not_equal(0.75, x)
    reference: np.not_equal(0.75, x)
    modes: [eager, symbolic]
  not_equal_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.not_equal(x, 0.75)
    reference: np.not_equal(x, 0.75)
    modes: [eager, symbolic]
  greater_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.greater(0.75, x)
    reference: np.greater(0.75, x)
    modes: [eager, symbolic]
  greater_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.greater(x, 0.75)
    reference: np.greater(x, 0.75)
    modes: [eager, symbolic]
  greater_equal_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.greater_equal(0.75, x)
    reference: np.greater_equal(0.75, x)
    modes: [eager, symbolic]
  greater_equal_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.greater_equal(x, 0.75)
    reference: np.greater_equal(x, 0.75)
    modes: [eager, symbolic]
  less_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.less(0.75, x)
    reference: np.less(0.75, x)
    modes: [eager, symbolic]
  less_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.less(x, 0.75)
    reference: np.less(x, 0.75)
    modes: [eager, symbolic]
  less_equal_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.less_equal(0.75, x)
    reference: np.less_equal(0.75, x)
    modes: [eager, symbolic]
  less_equal_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.less_equal(x, 0.75)
    reference: np.less_equal(x, 0.75)
    modes: [eager, symbolic]
  isclose_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.isclose(0.75, x)
    reference: np.isclose(0.75, x)
    modes: [eager, symbolic]
  isclose_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.isclose(x, 0.75)
    reference: np.isclose(x, 0.75)
    modes: [eager, symbolic]
  logical_and_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_and(0.75, x)
    reference: np.logical_and(0.75, x)
    modes: [eager, symbolic]
  logical_and_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_and(x, 0.75)
    reference: np.logical_and(x, 0.75)
    modes: [eager, symbolic]
  logical_or_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_or(0.75, x)
    reference: np.logical_or(0.75, x)
    modes: [eager, symbolic]
  logical_or_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_or(x, 0.75)
    reference: np.logical_or(x, 0.75)
    modes: [eager, symbolic]
  logical_xor_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_xor(0.75, x)
    reference: np.logical_xor(0.75, x)
    modes: [eager, symbolic]
  logical_xor_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.logical_xor(x, 0.75)
    reference: np.logical_xor(x, 0.75)
    modes: [eager, symbolic]
  float_power_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.float_power(0.75, x)
    reference: np.float_power(0.75, x)
    modes: [eager, symbolic]
  float_power_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.float_power(x, 0.75)
    reference: np.float_power(x, 0.75)
    modes: [eager, symbolic]
  nextafter_number_first:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.nextafter(0.75, x)
    reference: np.nextafter(0.75, x)
    modes: [eager, symbolic]
  nextafter_number_second:
    inputs: {x: {shape: [2, 3], range: [0.1, 0.9]}}
    call: ops.nextafter(x, 0.75)
    reference: np.nextafter(x, 0.75)
    modes: [eager, symbolic]
  bitwise_and_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_and(2, x)
    reference: np.bitwise_and(2, x)
    modes: [eager, symbolic]
  bitwise_and_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_and(x, 2)
    reference: np.bitwise_and(x, 2)
    modes: [eager, symbolic]
  bitwise_or_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_or(2, x)
    reference: np.bitwise_or(2, x)
    modes: [eager, symbolic]
  bitwise_or_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_or(x, 2)
    reference: np.bitwise_or(x, 2)
    modes: [eager, symbolic]
  bitwise_xor_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_xor(2, x)
    reference: np.bitwise_xor(2, x)
    modes: [eager, symbolic]
  bitwise_xor_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_xor(x, 2)
    reference: np.bitwise_xor(x, 2)
    modes: [eager, symbolic]
  gcd_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.gcd(2, x)
    reference: np.gcd(2, x)
    modes: [eager, symbolic]
  gcd_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.gcd(x, 2)
    reference: np.gcd(x, 2)
    modes: [eager, symbolic]
  lcm_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.lcm(2, x)
    reference: np.lcm(2, x)
    modes: [eager, symbolic]
  lcm_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.lcm(x, 2)
    reference: np.lcm(x, 2)
    modes: [eager, symbolic]
  bitwise_left_shift_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_left_shift(2, x)
    reference: np.bitwise_left_shift(2, x)
    modes: [eager, symbolic]
  bitwise_left_shift_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_left_shift(x, 2)
    reference: np.bitwise_left_shift(x, 2)
    modes: [eager, symbolic]
  left_shift_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.left_shift(2, x)
    reference: np.left_shift(2, x)
    modes: [eager, symbolic]
  left_shift_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.left_shift(x, 2)
    reference: np.left_shift(x, 2)
    modes: [eager, symbolic]
  bitwise_right_shift_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_right_shift(2, x)
    reference: np.bitwise_right_shift(2, x)
    modes: [eager, symbolic]
  bitwise_right_shift_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_right_shift(x, 2)
    reference: np.bitwise_right_shift(x, 2)
    modes: [eager, symbolic]
  right_shift_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.right_shift(2, x)
    reference: np.right_shift(2, x)
    modes: [eager, symbolic]
  right_shift_number_second:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.right_shift(x, 2)
    reference: np.right_shift(x, 2)
    modes: [eager, symbolic]
