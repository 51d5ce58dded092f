title: Ops on 8-bit integers keep the dtype, or widen it as JAX does
inputs: {x: [[1, 2, 3], [4, 2, 1]]}
matrix: {dtype: [uint8]}
modes: [eager, symbolic]
cases:
  arccos:
    call: ops.arccos(x)
    reference: np.arccos(x.astype(float))
    expect: {dtype: float32}
    inputs: {x: [0, 1]}
  arcsin:
    call: ops.arcsin(x)
    reference: np.arcsin(x.astype(float))
    expect: {dtype: float32}
    inputs: {x: [0, 1]}
  arcsinh:
    call: ops.arcsinh(x)
    reference: np.arcsinh(x.astype(float))
    expect: {dtype: float32}
  arctan:
    call: ops.arctan(x)
    reference: np.arctan(x.astype(float))
    expect: {dtype: float32}
  arctanh:
    call: ops.arctanh(x)
    reference: np.arctanh(x.astype(float))
    expect: {dtype: float32}
    inputs: {x: [0, 1]}
  arccosh:
    call: ops.arccosh(x)
    reference: np.arccosh(x.astype(float))
    expect: {dtype: float32}
  cbrt:
    call: ops.cbrt(x)
    reference: np.cbrt(x.astype(float))
    expect: {dtype: float32}
  cos:
    call: ops.cos(x)
    reference: np.cos(x.astype(float))
    expect: {dtype: float32}
  cosh:
    call: ops.cosh(x)
    reference: np.cosh(x.astype(float))
    expect: {dtype: float32}
  deg2rad:
    call: ops.deg2rad(x)
    reference: np.deg2rad(x.astype(float))
    expect: {dtype: float32}
  rad2deg:
    call: ops.rad2deg(x)
    reference: np.rad2deg(x.astype(float))
    expect: {dtype: float32}
  erf:
    call: ops.erf(x)
    reference: scipy.special.erf(x.astype(float))
    expect: {dtype: float32}
  erfc:
    call: ops.erfc(x)
    reference: scipy.special.erfc(x.astype(float))
    expect: {dtype: float32}
  erfinv:
    call: ops.erfinv(x)
    reference: scipy.special.erfinv(x.astype(float))
    expect: {dtype: float32}
    inputs: {x: [0, 1]}
  exp:
    call: ops.exp(x)
    reference: np.exp(x.astype(float))
    expect: {dtype: float32}
  exp2:
    call: ops.exp2(x)
    reference: np.exp2(x.astype(float))
    expect: {dtype: float32}
  expm1:
    call: ops.expm1(x)
    reference: np.expm1(x.astype(float))
    expect: {dtype: float32}
  fabs:
    call: ops.fabs(x)
    reference: np.fabs(x.astype(float))
    expect: {dtype: float32}
  i0:
    call: ops.i0(x)
    reference: scipy.special.i0(x.astype(float))
    expect: {dtype: float32}
  lgamma:
    call: ops.lgamma(x)
    reference: scipy.special.gammaln(x.astype(float))
    expect: {dtype: float32}
  log:
    call: ops.log(x)
    reference: np.log(x.astype(float))
    expect: {dtype: float32}
  log10:
    call: ops.log10(x)
    reference: np.log10(x.astype(float))
    expect: {dtype: float32}
  log1p:
    call: ops.log1p(x)
    reference: np.log1p(x.astype(float))
    expect: {dtype: float32}
  log2:
    call: ops.log2(x)
    reference: np.log2(x.astype(float))
    expect: {dtype: float32}
  rsqrt:
    call: ops.rsqrt(x)
    reference: "1 / np.sqrt(x.astype(float))"
    expect: {dtype: float32}
  sin:
    call: ops.sin(x)
    reference: np.sin(x.astype(float))
    expect: {dtype: float32}
  sinc:
    call: ops.sinc(x)
    reference: np.sinc(x.astype(float))
    expect: {dtype: float32}
  sinh:
    call: ops.sinh(x)
    reference: np.sinh(x.astype(float))
    expect: {dtype: float32}
  sqrt:
    call: ops.sqrt(x)
    reference: np.sqrt(x.astype(float))
    expect: {dtype: float32}
  tan:
    call: ops.tan(x)
    reference: np.tan(x.astype(float))
    expect: {dtype: float32}
  tanh:
    call: ops.tanh(x)
    reference: np.tanh(x.astype(float))
    expect: {dtype: float32}
  angle:
    call: ops.angle(x)
    reference: np.angle(x.astype(float))
    expect: {dtype: float32}
  abs:
    call: ops.abs(x)
    reference: np.abs(x)
    expect: {dtype: dtype}
  absolute:
    call: ops.absolute(x)
    reference: np.absolute(x)
    expect: {dtype: dtype}
  conj:
    call: ops.conj(x)
    reference: np.conj(x)
    expect: {dtype: dtype}
  conjugate:
    call: ops.conjugate(x)
    reference: np.conj(x)
    expect: {dtype: dtype}
  copy:
    call: ops.copy(x)
    reference: np.copy(x)
    expect: {dtype: dtype}
  negative:
    call: ops.negative(x)
    reference: np.negative(x)
    expect: {dtype: dtype}
    matrix: {dtype: [int8]}
  round:
    call: ops.round(x)
    reference: np.round(x)
    expect: {dtype: dtype}
  sign:
    call: ops.sign(x)
    reference: np.sign(x)
    expect: {dtype: dtype}
  square:
    call: ops.square(x)
    reference: np.square(x)
    expect: {dtype: dtype}
  real:
    call: ops.real(x)
    reference: np.real(x)
    expect: {dtype: dtype}
  imag:
    call: ops.imag(x)
    reference: np.imag(x)
    expect: {dtype: dtype}
  nan_to_num:
    call: ops.nan_to_num(x)
    reference: np.nan_to_num(x)
    expect: {dtype: dtype}
  ones_like:
    call: ops.ones_like(x)
    reference: np.ones_like(x)
    expect: {dtype: dtype}
  zeros_like:
    call: ops.zeros_like(x)
    reference: np.zeros_like(x)
    expect: {dtype: dtype}
  trunc:
    call: ops.trunc(x)
    reference: np.trunc(x)
    expect: {dtype: dtype}
  isfinite:
    call: ops.isfinite(x)
    reference: np.isfinite(x)
    expect: {dtype: bool}
  isinf:
    call: ops.isinf(x)
    reference: np.isinf(x)
    expect: {dtype: bool}
  isnan:
    call: ops.isnan(x)
    reference: np.isnan(x)
    expect: {dtype: bool}
  isneginf:
    call: ops.isneginf(x)
    reference: np.isneginf(x)
    expect: {dtype: bool}
  isposinf:
    call: ops.isposinf(x)
    reference: np.isposinf(x)
    expect: {dtype: bool}
  isreal:
    call: ops.isreal(x)
    reference: np.isreal(x)
    expect: {dtype: bool}
  signbit:
    call: ops.signbit(x)
    reference: np.signbit(x)
    expect: {dtype: bool}
  logical_not:
    call: ops.logical_not(x)
    reference: np.logical_not(x)
    expect: {dtype: bool}
  all:
    call: ops.all(x)
    reference: np.all(x)
    expect: {dtype: bool}
  any:
    call: ops.any(x)
    reference: np.any(x)
    expect: {dtype: bool}
  max:
    call: ops.max(x)
    reference: np.max(x)
    expect: {dtype: dtype}
  min:
    call: ops.min(x)
    reference: np.min(x)
    expect: {dtype: dtype}
  ptp:
    call: ops.ptp(x)
    reference: np.ptp(x)
    expect: {dtype: dtype}
  nanmax:
    call: ops.nanmax(x)
    reference: np.nanmax(x)
    expect: {dtype: dtype}
  nanmin:
    call: ops.nanmin(x)
    reference: np.nanmin(x)
    expect: {dtype: dtype}
  sort:
    call: ops.sort(x)
    reference: np.sort(x)
    expect: {dtype: dtype}
  flip:
    call: ops.flip(x)
    reference: np.flip(x)
    expect: {dtype: dtype}
  cumsum:
    call: ops.cumsum(x)
    reference: np.cumsum(x)
    expect: {dtype: dtype}
  cumprod:
    call: ops.cumprod(x)
    reference: np.cumprod(x)
    expect: {dtype: dtype}
  nancumsum:
    call: ops.nancumsum(x)
    reference: np.nancumsum(x)
    expect: {dtype: dtype}
  nancumprod:
    call: ops.nancumprod(x)
    reference: np.nancumprod(x)
    expect: {dtype: dtype}
  diag:
    call: ops.diag(x)
    reference: np.diag(x)
    expect: {dtype: dtype}
  diagflat:
    call: ops.diagflat(x)
    reference: np.diagflat(x)
    expect: {dtype: dtype}
  diagonal:
    call: ops.diagonal(x)
    reference: np.diagonal(x)
    expect: {dtype: dtype}
  tril:
    call: ops.tril(x)
    reference: np.tril(x)
    expect: {dtype: dtype}
  triu:
    call: ops.triu(x)
    reference: np.triu(x)
    expect: {dtype: dtype}
  transpose:
    call: ops.transpose(x)
    reference: np.transpose(x)
    expect: {dtype: dtype}
  ravel:
    call: ops.ravel(x)
    reference: np.ravel(x)
    expect: {dtype: dtype}
  mean:
    call: ops.mean(x)
    reference: np.mean(x.astype(float))
    expect: {dtype: float32}
  median:
    call: ops.median(x)
    reference: np.median(x.astype(float))
    expect: {dtype: float32}
  std:
    call: ops.std(x)
    reference: np.std(x.astype(float))
    expect: {dtype: float32}
  var:
    call: ops.var(x)
    reference: np.var(x.astype(float))
    expect: {dtype: float32}
  average:
    call: ops.average(x)
    reference: np.average(x.astype(float))
    expect: {dtype: float32}
  nanmean:
    call: ops.nanmean(x)
    reference: np.nanmean(x.astype(float))
    expect: {dtype: float32}
  nanmedian:
    call: ops.nanmedian(x)
    reference: np.nanmedian(x.astype(float))
    expect: {dtype: float32}
  nanstd:
    call: ops.nanstd(x)
    reference: np.nanstd(x.astype(float))
    expect: {dtype: float32}
  nanvar:
    call: ops.nanvar(x)
    reference: np.nanvar(x.astype(float))
    expect: {dtype: float32}
  trapezoid:
    call: ops.trapezoid(x)
    reference: np.trapezoid(x.astype(float))
    expect: {dtype: float32}
  corrcoef:
    call: ops.corrcoef(x)
    reference: np.corrcoef(x.astype(float))
    expect: {dtype: float32}
  cov:
    call: ops.cov(x)
    reference: np.cov(x.astype(float))
    expect: {dtype: float32}
  norm:
    call: ops.linalg.norm(x)
    reference: np.linalg.norm(x.astype(float))
    expect: {dtype: float32}
  logsumexp:
    call: ops.logsumexp(x)
    reference: scipy.special.logsumexp(x.astype(float))
    expect: {dtype: float32}
  quantile:
    call: ops.quantile(x, 0.3)
    reference: np.quantile(x.astype(float), 0.3)
    expect: {dtype: float32}
  nanquantile:
    call: ops.nanquantile(x, 0.3)
    reference: np.nanquantile(x.astype(float), 0.3)
    expect: {dtype: float32}
  percentile:
    call: ops.percentile(x, 30)
    reference: np.percentile(x.astype(float), 30)
    expect: {dtype: float32}
  nanpercentile:
    call: ops.nanpercentile(x, 30)
    reference: np.nanpercentile(x.astype(float), 30)
    expect: {dtype: float32}
  argmax:
    call: ops.argmax(x)
    reference: np.argmax(x)
    expect: {dtype: int32}
  argmin:
    call: ops.argmin(x)
    reference: np.argmin(x)
    expect: {dtype: int32}
  nanargmax:
    call: ops.nanargmax(x)
    reference: np.nanargmax(x)
    expect: {dtype: int32}
  nanargmin:
    call: ops.nanargmin(x)
    reference: np.nanargmin(x)
    expect: {dtype: int32}
  count_nonzero:
    call: ops.count_nonzero(x)
    reference: np.count_nonzero(x)
    expect: {dtype: int32}
  argsort:
    call: ops.argsort(x)
    reference: np.argsort(x)
    expect: {dtype: int32}
  sum:
    call: ops.sum(x)
    reference: np.sum(x)
    expect: {dtype: int32}
    matrix: {dtype: [int8]}
    inputs: {x: [[100, 2, 3], [4, 100, 1]]}
  prod:
    call: ops.prod(x)
    reference: np.prod(x)
    expect: {dtype: int32}
    matrix: {dtype: [int8]}
    inputs: {x: [[100, 2, 3], [4, 100, 1]]}
  nansum:
    call: ops.nansum(x)
    reference: np.nansum(x)
    expect: {dtype: int32}
    matrix: {dtype: [int8]}
    inputs: {x: [[100, 2, 3], [4, 100, 1]]}
  nanprod:
    call: ops.nanprod(x)
    reference: np.nanprod(x)
    expect: {dtype: int32}
    matrix: {dtype: [int8]}
    inputs: {x: [[100, 2, 3], [4, 100, 1]]}
  trace:
    call: ops.trace(x)
    reference: np.trace(x)
    expect: {dtype: int32}
    matrix: {dtype: [int8]}
    inputs: {x: [[100, 2, 3], [4, 100, 1]]}
  clip:
    call: ops.clip(x, 2, 3)
    reference: np.clip(x, 2, 3)
    expect: {dtype: dtype}
  roll:
    call: ops.roll(x, 1)
    reference: np.roll(x, 1)
    expect: {dtype: dtype}
  repeat:
    call: ops.repeat(x, 2)
    reference: np.repeat(x, 2)
    expect: {dtype: dtype}
  tile:
    call: ops.tile(x, 2)
    reference: np.tile(x, 2)
    expect: {dtype: dtype}
  pad:
    call: ops.pad(x, ((0, 1), (1, 0)))
    reference: np.pad(x, ((0, 1), (1, 0)))
    expect: {dtype: dtype}
  kron:
    call: ops.kron(x, x)
    reference: np.kron(x, x)
    expect: {dtype: dtype}
  outer:
    call: ops.outer(x, x)
    reference: np.outer(x, x)
    expect: {dtype: dtype}
  vdot:
    call: ops.vdot(x, x)
    reference: np.vdot(x, x)
    expect: {dtype: dtype}
  inner:
    call: ops.inner(x, x)
    reference: np.inner(x, x)
    expect: {dtype: dtype}
  rot90:
    call: ops.rot90(x)
    reference: np.rot90(x)
    expect: {dtype: dtype}
  full_like:
    call: ops.full_like(x, 3)
    reference: np.full_like(x, 3)
    expect: {dtype: dtype}
