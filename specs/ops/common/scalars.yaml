title: Ops take a tensor of no axes, and a Python number beside a tensor
inputs: {x: 0.625}
modes: [eager]
cases:
  lgamma:
    call: ops.lgamma(x)
    reference: scipy.special.gammaln(x)
  imag:
    call: ops.imag(x)
    reference: np.imag(x)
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
  quantile:
    call: ops.quantile(x, 0.5)
    reference: np.quantile(x, 0.5)
    modes: [eager, symbolic]
  tensordot:
    call: ops.tensordot(x, x, 0)
    reference: np.tensordot(x, x, 0)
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
  left_shift_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.left_shift(2, x)
    reference: np.left_shift(2, x)
    modes: [eager, symbolic]
  bitwise_right_shift_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.bitwise_right_shift(2, x)
    reference: np.bitwise_right_shift(2, x)
    modes: [eager, symbolic]
  right_shift_number_first:
    inputs: {x: {shape: [2, 3], dtype: int32, range: [1, 5]}}
    call: ops.right_shift(2, x)
    reference: np.right_shift(2, x)
    modes: [eager, symbolic]
