title: An op in a functional model keeps each of its arguments when the model is saved and loaded
modes: [reload]
cases:
  sum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.sum(x, axis=1, keepdims=True)
    reference: np.sum(x, axis=1, keepdims=True)
  prod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.prod(x, axis=1, keepdims=True)
    reference: np.prod(x, axis=1, keepdims=True)
  mean:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.mean(x, axis=1, keepdims=True)
    reference: np.mean(x, axis=1, keepdims=True)
  max:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.max(x, axis=1, keepdims=True)
    reference: np.max(x, axis=1, keepdims=True)
  min:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.min(x, axis=1, keepdims=True)
    reference: np.min(x, axis=1, keepdims=True)
  all:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.all(x, axis=1, keepdims=True)
    reference: np.all(x, axis=1, keepdims=True)
  any:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.any(x, axis=1, keepdims=True)
    reference: np.any(x, axis=1, keepdims=True)
  std:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.std(x, axis=1, keepdims=True)
    reference: np.std(x, axis=1, keepdims=True)
  var:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.var(x, axis=1, keepdims=True)
    reference: np.var(x, axis=1, keepdims=True)
  median:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.median(x, axis=1, keepdims=True)
    reference: np.median(x, axis=1, keepdims=True)
  ptp:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.ptp(x, axis=1, keepdims=True)
    reference: np.ptp(x, axis=1, keepdims=True)
  logsumexp:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.logsumexp(x, axis=1, keepdims=True)
    reference: scipy.special.logsumexp(x, axis=1, keepdims=True)
  nanmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmax(x, axis=1, keepdims=True)
    reference: np.nanmax(x, axis=1, keepdims=True)
  nanmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmin(x, axis=1, keepdims=True)
    reference: np.nanmin(x, axis=1, keepdims=True)
  nanmean:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmean(x, axis=1, keepdims=True)
    reference: np.nanmean(x, axis=1, keepdims=True)
  nanmedian:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmedian(x, axis=1, keepdims=True)
    reference: np.nanmedian(x, axis=1, keepdims=True)
  nanprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanprod(x, axis=1, keepdims=True)
    reference: np.nanprod(x, axis=1, keepdims=True)
  nanstd:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanstd(x, axis=1, keepdims=True)
    reference: np.nanstd(x, axis=1, keepdims=True)
  nansum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nansum(x, axis=1, keepdims=True)
    reference: np.nansum(x, axis=1, keepdims=True)
  nanvar:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanvar(x, axis=1, keepdims=True)
    reference: np.nanvar(x, axis=1, keepdims=True)
  argmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.argmax(x, axis=1, keepdims=True)
    reference: np.argmax(x, axis=1, keepdims=True)
  argmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.argmin(x, axis=1, keepdims=True)
    reference: np.argmin(x, axis=1, keepdims=True)
  nanargmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanargmax(x, axis=1, keepdims=True)
    reference: np.nanargmax(x, axis=1, keepdims=True)
  nanargmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanargmin(x, axis=1, keepdims=True)
    reference: np.nanargmin(x, axis=1, keepdims=True)
  quantile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.quantile(x, 0.3, axis=1, method="higher", keepdims=True)
    reference: np.quantile(x, 0.3, axis=1, method="higher", keepdims=True)
  nanquantile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanquantile(x, 0.3, axis=1, method="higher", keepdims=True)
    reference: np.nanquantile(x, 0.3, axis=1, method="higher", keepdims=True)
  percentile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.percentile(x, 30, axis=1, method="higher", keepdims=True)
    reference: np.percentile(x, 30, axis=1, method="higher", keepdims=True)
  nanpercentile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanpercentile(x, 30, axis=1, method="higher", keepdims=True)
    reference: np.nanpercentile(x, 30, axis=1, method="higher", keepdims=True)
  cumsum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.cumsum(x, axis=1)
    reference: np.cumsum(x, axis=1)
  cumprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.cumprod(x, axis=1)
    reference: np.cumprod(x, axis=1)
  nancumsum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nancumsum(x, axis=1)
    reference: np.nancumsum(x, axis=1)
  nancumprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nancumprod(x, axis=1)
    reference: np.nancumprod(x, axis=1)
  sort:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.sort(x, axis=1)
    reference: np.sort(x, axis=1)
  argsort:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.argsort(x, axis=1)
    reference: np.argsort(x, axis=1)
  flip:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.flip(x, axis=1)
    reference: np.flip(x, axis=1)
  count_nonzero:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.count_nonzero(x, axis=1)
    reference: np.count_nonzero(x, axis=1)
  expand_dims:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.expand_dims(x, axis=1)
    reference: np.expand_dims(x, axis=1)
  softmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.softmax(x, axis=1)
    reference: scipy.special.softmax(x, axis=1)
  log_softmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.log_softmax(x, axis=1)
    reference: scipy.special.log_softmax(x, axis=1)
  append:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.append(x, y, axis=1)
    reference: np.append(x, y, axis=1)
  allclose:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.allclose(x, y, rtol=0.1, atol=3.0)
    reference: np.allclose(x, y, rtol=0.1, atol=3.0)
  isclose:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.isclose(x, y, rtol=0.5, atol=0.25)
    reference: np.isclose(x, y, rtol=0.5, atol=0.25)
  average:
    inputs: {x: {shape: [2, 3, 4]}, w: {shape: [4], range: [1, 2]}}
    call: ops.average(x, axis=2, weights=w)
    reference: np.average(x, axis=2, weights=w)
  bincount:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.bincount(i, minlength=5)
    reference: np.bincount(i, minlength=5)
  broadcast_to:
    inputs: {v: {shape: [4]}}
    call: ops.broadcast_to(v, (3, 4))
    reference: np.broadcast_to(v, (3, 4))
  clip:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.clip(x, -0.25, 0.5)
    reference: np.clip(x, -0.25, 0.5)
  column_stack:
    inputs: {m: {shape: [3, 4]}, p: {shape: [3, 4], range: [0.1, 0.9]}}
    call: ops.column_stack([m, p])
    reference: np.column_stack([m, p])
  concatenate:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.concatenate([x, y], axis=1)
    reference: np.concatenate([x, y], axis=1)
  corrcoef:
    inputs: {m: {shape: [3, 4]}}
    call: ops.corrcoef(m)
    reference: np.corrcoef(m)
  cov:
    inputs: {m: {shape: [3, 4]}}
    call: ops.cov(m)
    reference: np.cov(m)
  correlate:
    inputs: {v: {shape: [4]}, u: {shape: [4]}}
    call: ops.correlate(v, u, mode="full")
    reference: np.correlate(v, u, mode="full")
  cross:
    inputs: {t: {shape: [2, 3, 3]}, r: {shape: [2, 3, 3]}}
    call: ops.cross(t, r, axis=2)
    reference: np.cross(t, r, axis=2)
  diag:
    inputs: {m: {shape: [3, 4]}}
    call: ops.diag(m, k=1)
    reference: np.diag(m, k=1)
  diagflat:
    inputs: {v: {shape: [4]}}
    call: ops.diagflat(v, k=1)
    reference: np.diagflat(v, k=1)
  diagonal:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.diagonal(x, offset=1, axis1=1, axis2=2)
    reference: np.diagonal(x, offset=1, axis1=1, axis2=2)
  diff:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.diff(x, n=2, axis=1)
    reference: np.diff(x, n=2, axis=1)
  digitize:
    inputs: {x: {shape: [2, 3, 4]}, edges: [-0.5, 0, 0.5]}
    call: ops.digitize(x, edges)
    reference: np.digitize(x, edges)
  dot:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.dot(x, n)
    reference: np.dot(x, n)
  dstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.dstack([x, y])
    reference: np.dstack([x, y])
  hstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.hstack([x, y])
    reference: np.hstack([x, y])
  vstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.vstack([x, y])
    reference: np.vstack([x, y])
  stack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.stack([x, y], axis=1)
    reference: np.stack([x, y], axis=1)
  dsplit:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.dsplit(x, 2)
    reference: np.dsplit(x, 2)
  hsplit:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.hsplit(x, [1])
    reference: np.hsplit(x, [1])
  vsplit:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.vsplit(x, [1])
    reference: np.vsplit(x, [1])
  split:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.split(x, [1, 3], axis=2)
    reference: np.split(x, [1, 3], axis=2)
  array_split:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.array_split(x, 3, axis=2)
    reference: np.array_split(x, 3, axis=2)
  einsum:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.einsum("abc,cd->abd", x, n)
    reference: np.einsum("abc,cd->abd", x, n)
  fliplr:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.fliplr(x)
    reference: np.fliplr(x)
  flipud:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.flipud(x)
    reference: np.flipud(x)
  full_like:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.full_like(x, 2.5)
    reference: np.full_like(x, 2.5)
  histogram:
    inputs: {v: {shape: [4]}}
    call: ops.histogram(v, bins=3, range=(-1, 1))
    reference: np.histogram(v, bins=3, range=(-1, 1))
  inner:
    inputs: {x: {shape: [2, 3, 4]}, m: {shape: [3, 4]}}
    call: ops.inner(x, m)
    reference: np.inner(x, m)
  isin:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.isin(i, ids, invert=True)
    reference: np.isin(i, ids, invert=True)
  kron:
    inputs: {m: {shape: [3, 4]}, n: {shape: [4, 3]}}
    call: ops.kron(m, n)
    reference: np.kron(m, n)
  matmul:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.matmul(x, n)
    reference: np.matmul(x, n)
  meshgrid:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    call: ops.meshgrid(v, edges, indexing="ij")
    reference: np.meshgrid(v, edges, indexing="ij")
  moveaxis:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.moveaxis(x, 0, -1)
    reference: np.moveaxis(x, 0, -1)
  nan_to_num:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nan_to_num(x, nan=1.0, posinf=2.0, neginf=3.0)
    reference: np.nan_to_num(x, nan=1.0, posinf=2.0, neginf=3.0)
  outer:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    call: ops.outer(v, edges)
    reference: np.outer(v, edges)
  pad:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.pad(x, ((0, 0), (1, 2), (2, 0)), mode="reflect")
    reference: np.pad(x, ((0, 0), (1, 2), (2, 0)), mode="reflect")
  ravel:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.ravel(x)
    reference: np.ravel(x)
  repeat:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.repeat(x, 2, axis=1)
    reference: np.repeat(x, 2, axis=1)
  reshape:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.reshape(x, (-1, 4))
    reference: np.reshape(x, (-1, 4))
  roll:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.roll(x, 1, axis=1)
    reference: np.roll(x, 1, axis=1)
  rot90:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rot90(x, k=3, axes=(1, 2))
    reference: np.rot90(x, k=3, axes=(1, 2))
  round:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.round(x, decimals=1)
    reference: np.round(x, decimals=1)
  searchsorted:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    call: ops.searchsorted(edges, v, side="right")
    reference: np.searchsorted(edges, v, side="right")
  select:
    inputs: {x: {shape: [2, 3, 4]}, b: {shape: [2, 3, 4], dtype: bool}}
    call: ops.select([b], [x], 0.5)
    reference: np.select([b], [x], 0.5)
  slogdet:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.slogdet(s)
    reference: tuple(np.linalg.slogdet(s))
  swapaxes:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.swapaxes(x, 0, 2)
    reference: np.swapaxes(x, 0, 2)
  take:
    inputs: {x: {shape: [2, 3, 4]}, i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.take(x, i, axis=2)
    reference: np.take(x, i, axis=2)
  take_along_axis:
    inputs: {x: {shape: [2, 3, 4]}, rows: {shape: [2, 3, 4], dtype: int32, range: [0, 1]}}
    call: ops.take_along_axis(x, rows, axis=1)
    reference: np.take_along_axis(x, rows, axis=1)
  tensordot:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.tensordot(x, n, axes=1)
    reference: np.tensordot(x, n, axes=1)
  tile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.tile(x, (1, 2, 2))
    reference: np.tile(x, (1, 2, 2))
  trace:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.trace(x, offset=1, axis1=1, axis2=2)
    reference: np.trace(x, offset=1, axis1=1, axis2=2)
  transpose:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.transpose(x, (1, 2, 0))
    reference: np.transpose(x, (1, 2, 0))
  trapezoid:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.trapezoid(x, dx=0.5, axis=1)
    reference: np.trapezoid(x, dx=0.5, axis=1)
  tril:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.tril(x, k=1)
    reference: np.tril(x, k=1)
  triu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.triu(x, k=-1)
    reference: np.triu(x, k=-1)
  unravel_index:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.unravel_index(i, (2, 2))
    reference: np.unravel_index(i, (2, 2))
  vander:
    inputs: {v: {shape: [4]}}
    call: ops.vander(v, N=3, increasing=True)
    reference: np.vander(v, N=3, increasing=True)
  vdot:
    inputs: {v: {shape: [4]}, u: {shape: [4]}}
    call: ops.vdot(v, u)
    reference: np.vdot(v, u)
  where:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}, b: {shape: [2, 3, 4], dtype: bool}}
    call: ops.where(b, x, y)
    reference: np.where(b, x, y)
  squeeze:
    inputs: {one: {shape: [2, 1, 4]}}
    call: ops.squeeze(one, axis=1)
    reference: np.squeeze(one, axis=1)
  ldexp:
    inputs: {v: {shape: [4]}, i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.ldexp(v, i)
    reference: np.ldexp(v, i)
  bitwise_invert:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.bitwise_invert(i)
    reference: np.bitwise_invert(i)
  bitwise_not:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.bitwise_not(i)
    reference: np.invert(i)
  cholesky:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.cholesky(s, upper=True)
    reference: np.linalg.cholesky(s, upper=True)
  det:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.det(s)
    reference: np.linalg.det(s)
  inv:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.inv(s)
    reference: np.linalg.inv(s)
  matrix_power:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.matrix_power(s, 3)
    reference: np.linalg.matrix_power(s, 3)
  matrix_rank:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.matrix_rank(s, tol=2.5)
    reference: np.linalg.matrix_rank(s, tol=2.5)
  norm:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.linalg.norm(x, ord=1, axis=2, keepdims=True)
    reference: np.linalg.norm(x, ord=1, axis=2, keepdims=True)
  pinv:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.pinv(s, rcond=0.5)
    reference: np.linalg.pinv(s, rcond=0.5)
  solve:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.solve(s, m)
    reference: np.linalg.solve(s, m)
  svd:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.svd(s, compute_uv=False)
    reference: np.linalg.svd(s, compute_uv=False)
  lstsq:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.lstsq(s, m, rcond=0.5)
    reference: np.linalg.lstsq(s, m, rcond=0.5)[0]
  solve_triangular:
    inputs: {m: {shape: [3, 4]}, low: [[2, 0, 0], [1, 3, 0], [0.5, 0.25, 2]]}
    call: ops.linalg.solve_triangular(low, m, lower=True)
    reference: np.linalg.solve(low, m)
  cholesky_inverse:
    inputs: {low: [[2, 0, 0], [1, 3, 0], [0.5, 0.25, 2]]}
    call: ops.linalg.cholesky_inverse(low)
    reference: np.linalg.inv(low @ low.T)
  logdet:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.logdet(s)
    reference: np.linalg.slogdet(s)[1]
  unstack:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.unstack(x, axis=2)
    reference: list(np.moveaxis(x, 2, 0))
  top_k:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.top_k(x, 2)
    reference: (-np.sort(-x)[..., :2], np.argsort(-x)[..., :2])
  in_top_k:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.in_top_k(ids, m, 2)
    reference: (m > np.take_along_axis(m, ids[:, None], 1)).sum(axis=1) < 2
  cdist:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.cdist(x, y)
    reference: np.linalg.norm(x[:, :, None] - y[:, None], axis=-1)
  segment_sum:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.segment_sum(m, ids, num_segments=2)
    reference: np.stack([m[1], m[0] + m[2]])
  segment_prod:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.segment_prod(m, ids, num_segments=2)
    reference: np.stack([m[1], m[0] * m[2]])
  segment_max:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.segment_max(m, ids, num_segments=2)
    reference: np.stack([m[1], np.maximum(m[0], m[2])])
  segment_min:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.segment_min(m, ids, num_segments=2)
    reference: np.stack([m[1], np.minimum(m[0], m[2])])
  extract_sequences:
    inputs: {sig: {shape: [2, 16]}}
    call: ops.extract_sequences(sig, 4, 3)
    reference: np.lib.stride_tricks.sliding_window_view(sig, 4, axis=-1)[:, ::3]
  fft:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.fft((x, y))
    reference: (np.fft.fft(x + 1j * y).real, np.fft.fft(x + 1j * y).imag)
  fft2:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.fft2((x, y))
    reference: (np.fft.fft2(x + 1j * y).real, np.fft.fft2(x + 1j * y).imag)
  ifft2:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.ifft2((x, y))
    reference: (np.fft.ifft2(x + 1j * y).real, np.fft.ifft2(x + 1j * y).imag)
  rfft:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rfft(x, fft_length=6)
    reference: (np.fft.rfft(x, 6).real, np.fft.rfft(x, 6).imag)
  irfft:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.irfft((x, y), fft_length=8)
    reference: np.fft.irfft(x + 1j * y, 8)
  stft:
    inputs: {sig: {shape: [2, 16]}}
    call: ops.stft(sig, 6, 3, 8, window="hamming", center=False)
    reference: ref.spectral.stft(sig, 6, 3, 8, window="hamming", center=False)
  istft:
    inputs: {re: {shape: [2, 4, 5]}, imag: {shape: [2, 4, 5]}}
    call: ops.istft((re, imag), 8, 2, 8, length=10, window="hamming", center=False)
    reference: ref.spectral.istft((re, imag), 8, 2, 8, length=10, window="hamming", center=False)
  scatter:
    inputs: {spots: {values: [[0, 1], [2, 3]], dtype: int32}, pair: {shape: [2]}}
    call: ops.scatter(spots, pair, (3, 4))
    reference: np.array([[0, pair[0], 0, 0], [0, 0, 0, 0], [0, 0, 0, pair[1]]])
  scatter_update:
    inputs: {m: {shape: [3, 4]}, spots: {values: [[0, 1], [2, 3]], dtype: int32}, pair: {shape: [2]}}
    call: ops.scatter_update(m, spots, pair, reduction="add")
    reference: m + np.array([[0, pair[0], 0, 0], [0, 0, 0, 0], [0, 0, 0, pair[1]]])
  slice:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.slice(x, (0, 1, 1), (2, 1, 2))
    reference: x[:, 1:2, 1:3]
  slice_update:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.slice_update(m, (0, 1), s)
    reference: np.hstack([m[:, :1], s])
  cast:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.cast(x, "bool")
    reference: x != 0
  saturate_cast:
    inputs: {w: {shape: [4], range: [1, 2]}}
    call: ops.saturate_cast(w, "uint8")
    reference: np.trunc(w)
  rearrange:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rearrange(x, "a b (c d) -> a c b d", c=2)
    reference: x.reshape(len(x), -1, 2, 2).swapaxes(1, 2)
  glu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.glu(x, axis=2)
    reference: x[..., :2] * scipy.special.expit(x[..., 2:])
  sparsemax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.sparsemax(x, axis=1)
    reference: ref.unary.sparsemax(x, 1)
  threshold:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.threshold(x, 0.25, 3.0)
    reference: np.where(x > 0.25, x, 3)
  elu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.elu(x, alpha=2.0)
    reference: np.where(x > 0, x, 2 * np.expm1(x))
  celu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.celu(x, alpha=2.0)
    reference: np.where(x > 0, x, 2 * np.expm1(x / 2))
  gelu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.gelu(x, approximate=False)
    reference: x * scipy.special.ndtr(x)
  leaky_relu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.leaky_relu(x, negative_slope=0.5)
    reference: np.maximum(x, 0.5 * x)
  soft_shrink:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.soft_shrink(x, threshold=0.25)
    reference: np.sign(x) * np.maximum(np.abs(x) - 0.25, 0)
  hard_shrink:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.hard_shrink(x, threshold=0.25)
    reference: np.where(np.abs(x) > 0.25, x, 0)
  squareplus:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.squareplus(x, b=2)
    reference: (x + np.sqrt(x * x + 2)) / 2
  one_hot:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.one_hot(i, 3, axis=0)
    reference: np.eye(3)[i].T
  multi_hot:
    inputs: {spots: {values: [[0, 1], [2, 3]], dtype: int32}}
    call: ops.multi_hot(spots, 5)
    reference: np.eye(5)[spots].max(axis=1)
  moments:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.moments(x, [1], keepdims=True)
    reference: (x.mean(1, keepdims=True), x.var(1, keepdims=True))
  normalize:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.normalize(x, axis=1, order=1)
    reference: x / np.abs(x).sum(1, keepdims=True)
  batch_normalization:
    inputs: {x: {shape: [2, 3, 4]}, v: {shape: [4]}, u: {shape: [4]}, w: {shape: [4], range: [1, 2]}}
    call: ops.batch_normalization(x, v, w, 2, offset=u, epsilon=0.5)
    reference: (x - v) / np.sqrt(w + 0.5) + u
  rms_normalization:
    inputs: {x: {shape: [2, 3, 4]}, w: {shape: [4], range: [1, 2]}}
    call: ops.rms_normalization(x, w, epsilon=0.5)
    reference: w * x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.5)
  layer_normalization:
    inputs: {x: {shape: [2, 3, 4]}, v: {shape: [4]}, w: {shape: [4], range: [1, 2]}}
    call: ops.layer_normalization(x, w, v, epsilon=0.5)
    reference: w * (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 0.5) + v
  binary_crossentropy:
    inputs: {m: {shape: [3, 4]}, hot: [[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1]]}
    call: ops.binary_crossentropy(hot, m, from_logits=True)
    reference: ref.losses.binary(hot, m, True, axis=())
  categorical_crossentropy:
    inputs: {m: {shape: [3, 4]}, hot: [[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1]]}
    call: ops.categorical_crossentropy(hot, m, from_logits=True)
    reference: ref.losses.categorical(hot, m, from_logits=True)
  sparse_categorical_crossentropy:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.sparse_categorical_crossentropy(ids, m, from_logits=True)
    reference: ref.losses.sparse(ids, m, from_logits=True)
  psnr:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.psnr(x, y, 2.0)
    reference: "10 * np.log10(4 / np.mean((x - y) ** 2))"
  dot_product_attention:
    inputs: {q: {shape: [2, 3, 2, 4]}, key: {shape: [2, 3, 2, 4]}, value: {shape: [2, 3, 2, 4]}}
    call: ops.dot_product_attention(q, key, value, scale=0.7, is_causal=True)
    reference: ref.attention.dot_product(q, key, value, scale=0.7, is_causal=True)
  max_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.max_pool(im, 2, strides=1, padding="same")
    reference: ref.pooling.pool(np.max, im, 2, strides=1, padding="same")
  average_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.average_pool(im, 2, strides=1, padding="same")
    reference: ref.pooling.pool(np.mean, im, 2, strides=1, padding="same")
  adaptive_max_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.adaptive_max_pool(im, (2, 3))
    reference: ref.pooling.adaptive_pool(np.max, im, (2, 3))
  adaptive_average_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.adaptive_average_pool(im, (2, 3))
    reference: ref.pooling.adaptive_pool(np.mean, im, (2, 3))
  conv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}}
    call: ops.conv(im, k, strides=2, padding="same")
    reference: ref.conv.conv(im, k, strides=2, padding="same")
  depthwise_conv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}}
    call: ops.depthwise_conv(im, k, padding="same", dilation_rate=2)
    reference: ref.conv.depthwise_conv(im, k, padding="same", dilation_rate=2)
  separable_conv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}, pw: {shape: [1, 1, 6, 2]}}
    call: ops.separable_conv(im, k, pw, strides=2, padding="same")
    reference: ref.conv.separable_conv(im, k, pw, strides=2, padding="same")
  conv_transpose:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, kt: {shape: [2, 2, 2, 3]}}
    call: ops.conv_transpose(im, kt, strides=2, output_padding=1)
    reference: ref.conv.conv_transpose(im, kt, strides=2, output_padding=1)
  unfold:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.unfold(im, 2, padding=1, stride=2)
    reference: ref.conv.unfold(im, 2, padding=1, stride=2)
  fold:
    inputs: {cols: {shape: [2, 8, 6]}}
    call: ops.fold(cols, (4, 6), 2, stride=2)
    reference: ref.conv.fold(cols, (4, 6), 2, stride=2)
  depth_to_space:
    inputs: {deep: {shape: [2, 2, 3, 8]}}
    call: ops.depth_to_space(deep, 2)
    reference: deep.reshape(*deep.shape[:3], 2, 2, 2).swapaxes(2, 3).reshape(len(deep), 2 * deep.shape[1], -1, 2)
  space_to_depth:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.space_to_depth(im, 2)
    reference: im.reshape(len(im), -1, 2, im.shape[2] // 2, 2, 3).swapaxes(2, 3).reshape(len(im), -1, im.shape[2] // 2, 12)
  rgb_to_grayscale:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(im)
    reference: im @ [[0.299], [0.587], [0.114]]
    # The standard gives the weights to three decimals.
    expect: {tolerance: {atol: 5e-4}}
  rgb_to_hsv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.rgb_to_hsv(im)
    reference: ref.image.rgb_to_hsv(im)
  hsv_to_rgb:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.hsv_to_rgb(im)
    reference: ref.image.hsv_to_rgb(im)
  resize:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.resize(im, (5, 7), interpolation="nearest")
    reference: ref.image.resize(im, (5, 7), "nearest")
  affine_transform:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, tr: [[1, 0, 0.5, 0, 1, 0.25, 0, 0], [0.9, 0, 0, 0, 0.8, 0, 0, 0]]}
    call: ops.image.affine_transform(im, tr, fill_mode="nearest")
    reference: ref.image.warp(im, tr, fill_mode="nearest")
  extract_patches:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.extract_patches(im, 2, strides=1, padding="same")
    reference: ref.image.patches(im, (2, 2), strides=1, padding="same")
  extract_patches_3d:
    inputs: {vol: {shape: [2, 2, 4, 4, 1]}}
    call: ops.image.extract_patches_3d(vol, 2, strides=1, padding="same")
    reference: ref.image.patches(vol, (2, 2, 2), strides=1, padding="same")
  map_coordinates:
    inputs: {m: {shape: [3, 4]}, pts: {shape: [2, 5], range: [0, 2]}}
    call: ops.image.map_coordinates(m, pts, 1, fill_mode="nearest")
    reference: ref.image.sample(m, pts, order=1, fill_mode="nearest")
  pad_images:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.pad_images(im, 1, 2, 0, 3)
    reference: np.pad(im, [(0, 0), (1, 0), (2, 3), (0, 0)])
  crop_images:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.crop_images(im, 1, 0, target_height=1, target_width=2)
    reference: im[:, 1:2, :2]
  ssim:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, im2: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.image.ssim(im, im2, max_val=2.0, filter_size=2)
    reference: ref.image.ssim(im, im2, max_val=2.0, filter_size=2)
  cumsum_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.cumsum(x, dtype="int16")
    reference: np.cumsum(x)
    expect: {dtype: int16}
  cumprod_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.cumprod(x, dtype="int16")
    reference: np.cumprod(x)
    expect: {dtype: int16}
  nancumsum_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.nancumsum(x, dtype="int16")
    reference: np.nancumsum(x)
    expect: {dtype: int16}
  nancumprod_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.nancumprod(x, dtype="int16")
    reference: np.nancumprod(x)
    expect: {dtype: int16}
  prod_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.prod(x, dtype="int16")
    reference: np.prod(x)
    expect: {dtype: int16}
  ones_like_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.ones_like(x, dtype="int16")
    reference: np.ones_like(x)
    expect: {dtype: int16}
  zeros_like_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.zeros_like(x, dtype="int16")
    reference: np.zeros_like(x)
    expect: {dtype: int16}
  max_initial:
    inputs: {x: {shape: [2, 3]}}
    call: ops.max(x, axis=0, initial=0.1)
    reference: np.max(x, axis=0, initial=0.1)
  min_initial:
    inputs: {x: {shape: [2, 3]}}
    call: ops.min(x, axis=0, initial=0.1)
    reference: np.min(x, axis=0, initial=0.1)
  get_item:
    inputs: {x: {shape: [2, 3, 4]}}
    call: x[:, 1:, ::2]
    reference: x[:, 1:, ::2]
  get_item_with_ellipsis:
    inputs: {x: {shape: [2, 3, 4]}}
    call: x[..., None, 1]
    reference: x[..., None, 1]
  pad_with_a_constant:
    inputs: {x: {shape: [2, 3]}}
    call: ops.pad(x, ((0, 1), (2, 0)), constant_values=7.0)
    reference: np.pad(x, ((0, 1), (2, 0)), constant_values=7)
  vectorized_map:
    inputs: {x: {shape: [2, 3]}}
    call: ops.vectorized_map(ops.square, x)
    reference: x * x
