title: Ops take NumPy arrays, nested lists and variables as they take tensors
# Where NumPy's function of the same name takes a list, a list stands for the rest: an op that converts it converts them all.
python: forms.py
matrix: {form: [list]}
modes: [eager]
cases:
  sum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.sum(given(x, form), axis=1, keepdims=True)
    reference: np.sum(x, axis=1, keepdims=True)
  max:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.max(given(x, form), axis=1, keepdims=True)
    reference: np.max(x, axis=1, keepdims=True)
  min:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.min(given(x, form), axis=1, keepdims=True)
    reference: np.min(x, axis=1, keepdims=True)
  all:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.all(given(x, form), axis=1, keepdims=True)
    reference: np.all(x, axis=1, keepdims=True)
  any:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.any(given(x, form), axis=1, keepdims=True)
    reference: np.any(x, axis=1, keepdims=True)
  median:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.median(given(x, form), axis=1, keepdims=True)
    reference: np.median(x, axis=1, keepdims=True)
  ptp:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.ptp(given(x, form), axis=1, keepdims=True)
    reference: np.ptp(x, axis=1, keepdims=True)
  logsumexp:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.logsumexp(given(x, form), axis=1, keepdims=True)
    reference: scipy.special.logsumexp(x, axis=1, keepdims=True)
  nanmax:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.nanmax(given(x, form), axis=1, keepdims=True)
    reference: np.nanmax(x, axis=1, keepdims=True)
  nanmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmin(given(x, form), axis=1, keepdims=True)
    reference: np.nanmin(x, axis=1, keepdims=True)
  nanmean:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmean(given(x, form), axis=1, keepdims=True)
    reference: np.nanmean(x, axis=1, keepdims=True)
  nanmedian:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmedian(given(x, form), axis=1, keepdims=True)
    reference: np.nanmedian(x, axis=1, keepdims=True)
  nansum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nansum(given(x, form), axis=1, keepdims=True)
    reference: np.nansum(x, axis=1, keepdims=True)
  nanargmax:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.nanargmax(given(x, form), axis=1, keepdims=True)
    reference: np.nanargmax(x, axis=1, keepdims=True)
  nanargmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanargmin(given(x, form), axis=1, keepdims=True)
    reference: np.nanargmin(x, axis=1, keepdims=True)
  cumsum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.cumsum(given(x, form), axis=1)
    reference: np.cumsum(x, axis=1)
  cumprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.cumprod(given(x, form), axis=1)
    reference: np.cumprod(x, axis=1)
  nancumsum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nancumsum(given(x, form), axis=1)
    reference: np.nancumsum(x, axis=1)
  nancumprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nancumprod(given(x, form), axis=1)
    reference: np.nancumprod(x, axis=1)
  sort:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.sort(given(x, form), axis=1)
    reference: np.sort(x, axis=1)
  flip:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.flip(given(x, form), axis=1)
    reference: np.flip(x, axis=1)
  count_nonzero:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.count_nonzero(given(x, form), axis=1)
    reference: np.count_nonzero(x, axis=1)
  expand_dims:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.expand_dims(given(x, form), axis=1)
    reference: np.expand_dims(x, axis=1)
  softmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.softmax(given(x, form), axis=1)
    reference: scipy.special.softmax(x, axis=1)
  log_softmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.log_softmax(given(x, form), axis=1)
    reference: scipy.special.log_softmax(x, axis=1)
  bincount:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.bincount(given(i, form), minlength=5)
    reference: np.bincount(i, minlength=5)
  broadcast_to:
    inputs: {v: {shape: [4]}}
    call: ops.broadcast_to(given(v, form), (3, 4))
    reference: np.broadcast_to(v, (3, 4))
  clip:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.clip(given(x, form), -0.25, 0.5)
    reference: np.clip(x, -0.25, 0.5)
  column_stack:
    inputs: {m: {shape: [3, 4]}, p: {shape: [3, 4], range: [0.1, 0.9]}}
    call: ops.column_stack([given(m, form), given(p, form)])
    reference: np.column_stack([m, p])
  concatenate:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.concatenate([given(x, form), given(y, form)], axis=1)
    reference: np.concatenate([x, y], axis=1)
  corrcoef:
    inputs: {m: {shape: [3, 4]}}
    call: ops.corrcoef(given(m, form))
    reference: np.corrcoef(m)
  cov:
    inputs: {m: {shape: [3, 4]}}
    call: ops.cov(given(m, form))
    reference: np.cov(m)
  correlate:
    inputs: {v: {shape: [4]}, u: {shape: [4]}}
    call: ops.correlate(given(v, form), given(u, form), mode="full")
    reference: np.correlate(v, u, mode="full")
  diag:
    inputs: {m: {shape: [3, 4]}}
    call: ops.diag(given(m, form), k=1)
    reference: np.diag(m, k=1)
  diagflat:
    inputs: {v: {shape: [4]}}
    call: ops.diagflat(given(v, form), k=1)
    reference: np.diagflat(v, k=1)
  diagonal:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.diagonal(given(x, form), offset=1, axis1=1, axis2=2)
    reference: np.diagonal(x, offset=1, axis1=1, axis2=2)
  diff:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.diff(given(x, form), n=2, axis=1)
    reference: np.diff(x, n=2, axis=1)
  digitize:
    inputs: {x: {shape: [2, 3, 4]}, edges: [-0.5, 0, 0.5]}
    matrix: {form: [list, variable]}
    call: ops.digitize(given(x, form), given(edges, form))
    reference: np.digitize(x, edges)
  dstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.dstack([given(x, form), given(y, form)])
    reference: np.dstack([x, y])
  hstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.hstack([given(x, form), given(y, form)])
    reference: np.hstack([x, y])
  vstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.vstack([given(x, form), given(y, form)])
    reference: np.vstack([x, y])
  stack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.stack([given(x, form), given(y, form)], axis=1)
    reference: np.stack([x, y], axis=1)
  vsplit:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.vsplit(given(x, form), [1])
    reference: np.vsplit(x, [1])
  split:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.split(given(x, form), [1, 3], axis=2)
    reference: np.split(x, [1, 3], axis=2)
  array_split:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.array_split(given(x, form), 3, axis=2)
    reference: np.array_split(x, 3, axis=2)
  einsum:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.einsum("abc,cd->abd", given(x, form), given(n, form))
    reference: np.einsum("abc,cd->abd", x, n)
  fliplr:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.fliplr(given(x, form))
    reference: np.fliplr(x)
  flipud:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.flipud(given(x, form))
    reference: np.flipud(x)
  full_like:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.full_like(given(x, form), 2.5)
    reference: np.full_like(x, 2.5)
  histogram:
    inputs: {v: {shape: [4]}}
    call: ops.histogram(given(v, form), bins=3, range=(-1, 1))
    reference: np.histogram(v, bins=3, range=(-1, 1))
  meshgrid:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    call: ops.meshgrid(given(v, form), given(edges, form), indexing="ij")
    reference: np.meshgrid(v, edges, indexing="ij")
  moveaxis:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.moveaxis(given(x, form), 0, -1)
    reference: np.moveaxis(x, 0, -1)
  outer:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    matrix: {form: [list, variable]}
    call: ops.outer(given(v, form), given(edges, form))
    reference: np.outer(v, edges)
  pad:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.pad(given(x, form), ((0, 0), (1, 2), (2, 0)), mode="reflect")
    reference: np.pad(x, ((0, 0), (1, 2), (2, 0)), mode="reflect")
  ravel:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.ravel(given(x, form))
    reference: np.ravel(x)
  repeat:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.repeat(given(x, form), 2, axis=1)
    reference: np.repeat(x, 2, axis=1)
  reshape:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.reshape(given(x, form), (-1, 4))
    reference: np.reshape(x, (-1, 4))
  roll:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.roll(given(x, form), 1, axis=1)
    reference: np.roll(x, 1, axis=1)
  rot90:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rot90(given(x, form), k=3, axes=(1, 2))
    reference: np.rot90(x, k=3, axes=(1, 2))
  select:
    inputs: {x: {shape: [2, 3, 4]}, b: {shape: [2, 3, 4], dtype: bool}}
    call: ops.select([given(b, form)], [given(x, form)], 0.5)
    reference: np.select([b], [x], 0.5)
  slogdet:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.slogdet(given(s, form))
    reference: tuple(np.linalg.slogdet(s))
  swapaxes:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.swapaxes(given(x, form), 0, 2)
    reference: np.swapaxes(x, 0, 2)
  take:
    inputs: {x: {shape: [2, 3, 4]}, i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.take(given(x, form), given(i, form), axis=2)
    reference: np.take(x, i, axis=2)
  take_along_axis:
    inputs: {x: {shape: [2, 3, 4]}, rows: {shape: [2, 3, 4], dtype: int32, range: [0, 1]}}
    call: ops.take_along_axis(given(x, form), given(rows, form), axis=1)
    reference: np.take_along_axis(x, rows, axis=1)
  tile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.tile(given(x, form), (1, 2, 2))
    reference: np.tile(x, (1, 2, 2))
  transpose:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.transpose(given(x, form), (1, 2, 0))
    reference: np.transpose(x, (1, 2, 0))
  tril:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.tril(given(x, form), k=1)
    reference: np.tril(x, k=1)
  triu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.triu(given(x, form), k=-1)
    reference: np.triu(x, k=-1)
  unravel_index:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.unravel_index(given(i, form), (2, 2))
    reference: np.unravel_index(i, (2, 2))
  vander:
    inputs: {v: {shape: [4]}}
    call: ops.vander(given(v, form), N=3, increasing=True)
    reference: np.vander(v, N=3, increasing=True)
  where:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}, b: {shape: [2, 3, 4], dtype: bool}}
    matrix: {form: [list, variable]}
    call: ops.where(given(b, form), given(x, form), given(y, form))
    reference: np.where(b, x, y)
  squeeze:
    inputs: {one: {shape: [2, 1, 4]}}
    call: ops.squeeze(given(one, form), axis=1)
    reference: np.squeeze(one, axis=1)
  size:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.size(given(x, form))
    reference: np.size(x)
  cholesky:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.cholesky(given(s, form), upper=True)
    reference: np.linalg.cholesky(s, upper=True)
  det:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.det(given(s, form))
    reference: np.linalg.det(s)
  inv:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.inv(given(s, form))
    reference: np.linalg.inv(s)
  matrix_power:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.matrix_power(given(s, form), 3)
    reference: np.linalg.matrix_power(s, 3)
  matrix_rank:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.matrix_rank(given(s, form), tol=2.5)
    reference: np.linalg.matrix_rank(s, tol=2.5)
  norm:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.linalg.norm(given(x, form), ord=1, axis=2, keepdims=True)
    reference: np.linalg.norm(x, ord=1, axis=2, keepdims=True)
  pinv:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.pinv(given(s, form), rcond=0.5)
    reference: np.linalg.pinv(s, rcond=0.5)
  solve:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.solve(given(s, form), given(m, form))
    reference: np.linalg.solve(s, m)
  svd:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.svd(given(s, form), compute_uv=False)
    reference: np.linalg.svd(s, compute_uv=False)
  lstsq:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.lstsq(given(s, form), given(m, form), rcond=0.5)
    reference: np.linalg.lstsq(s, m, rcond=0.5)[0]
  solve_triangular:
    inputs: {m: {shape: [3, 4]}, low: [[2, 0, 0], [1, 3, 0], [0.5, 0.25, 2]]}
    call: ops.linalg.solve_triangular(given(low, form), given(m, form), lower=True)
    reference: np.linalg.solve(low, m)
  cholesky_inverse:
    inputs: {low: [[2, 0, 0], [1, 3, 0], [0.5, 0.25, 2]]}
    call: ops.linalg.cholesky_inverse(given(low, form))
    reference: np.linalg.inv(low @ low.T)
  unstack:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.unstack(given(x, form), axis=2)
    reference: list(np.moveaxis(x, 2, 0))
  top_k:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.top_k(given(x, form), 2)
    reference: (-np.sort(-x)[..., :2], np.argsort(-x)[..., :2])
  in_top_k:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.in_top_k(given(ids, form), given(m, form), 2)
    reference: (m > np.take_along_axis(m, ids[:, None], 1)).sum(axis=1) < 2
  extract_sequences:
    inputs: {sig: {shape: [2, 16]}}
    matrix: {form: [array, variable]}
    call: ops.extract_sequences(given(sig, form), 4, 3)
    reference: np.lib.stride_tricks.sliding_window_view(sig, 4, axis=-1)[:, ::3]
  fft:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.fft((given(x, form), given(y, form)))
    reference: (np.fft.fft(x + 1j * y).real, np.fft.fft(x + 1j * y).imag)
  fft2:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.fft2((given(x, form), given(y, form)))
    reference: (np.fft.fft2(x + 1j * y).real, np.fft.fft2(x + 1j * y).imag)
  ifft2:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.ifft2((given(x, form), given(y, form)))
    reference: (np.fft.ifft2(x + 1j * y).real, np.fft.ifft2(x + 1j * y).imag)
  irfft:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.irfft((given(x, form), given(y, form)), fft_length=8)
    reference: np.fft.irfft(x + 1j * y, 8)
  stft:
    inputs: {sig: {shape: [2, 16]}}
    matrix: {form: [array, variable]}
    call: ops.stft(given(sig, form), 6, 3, 8, window="hamming", center=False)
    reference: ref.spectral.stft(sig, 6, 3, 8, window="hamming", center=False)
  istft:
    inputs: {re: {shape: [2, 4, 5]}, imag: {shape: [2, 4, 5]}}
    matrix: {form: [array, variable]}
    call: ops.istft((given(re, form), given(imag, form)), 8, 2, 8, length=10, window="hamming", center=False)
    reference: ref.spectral.istft((re, imag), 8, 2, 8, length=10, window="hamming", center=False)
  scatter_update:
    inputs: {m: {shape: [3, 4]}, spots: {values: [[0, 1], [2, 3]], dtype: int32}, pair: {shape: [2]}}
    matrix: {form: [array, variable]}
    call: ops.scatter_update(given(m, form), given(spots, form), given(pair, form), reduction="add")
    reference: m + np.array([[0, pair[0], 0, 0], [0, 0, 0, 0], [0, 0, 0, pair[1]]])
  slice:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.slice(given(x, form), (0, 1, 1), (2, 1, 2))
    reference: x[:, 1:2, 1:3]
  slice_update:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    matrix: {form: [array, variable]}
    call: ops.slice_update(given(m, form), (0, 1), given(s, form))
    reference: np.hstack([m[:, :1], s])
  sparsemax:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.sparsemax(given(x, form), axis=1)
    reference: ref.unary.sparsemax(x, 1)
  moments:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.moments(given(x, form), [1], keepdims=True)
    reference: (x.mean(1, keepdims=True), x.var(1, keepdims=True))
  sparse_categorical_crossentropy:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.sparse_categorical_crossentropy(given(ids, form), given(m, form), from_logits=True)
    reference: ref.losses.sparse(ids, m, from_logits=True)
  max_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.max_pool(given(im, form), 2, strides=1, padding="same")
    reference: ref.pooling.pool(np.max, im, 2, strides=1, padding="same")
  average_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.average_pool(given(im, form), 2, strides=1, padding="same")
    reference: ref.pooling.pool(np.mean, im, 2, strides=1, padding="same")
  adaptive_max_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.adaptive_max_pool(given(im, form), (2, 3))
    reference: ref.pooling.adaptive_pool(np.max, im, (2, 3))
  adaptive_average_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.adaptive_average_pool(given(im, form), (2, 3))
    reference: ref.pooling.adaptive_pool(np.mean, im, (2, 3))
  conv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}}
    matrix: {form: [array, variable]}
    call: ops.conv(given(im, form), given(k, form), strides=2, padding="same")
    reference: ref.conv.conv(im, k, strides=2, padding="same")
  unfold:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.unfold(given(im, form), 2, padding=1, stride=2)
    reference: ref.conv.unfold(im, 2, padding=1, stride=2)
  fold:
    inputs: {cols: {shape: [2, 8, 6]}}
    matrix: {form: [array, variable]}
    call: ops.fold(given(cols, form), (4, 6), 2, stride=2)
    reference: ref.conv.fold(cols, (4, 6), 2, stride=2)
  resize:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.resize(given(im, form), (5, 7), interpolation="nearest")
    reference: ref.image.resize(im, (5, 7), "nearest")
  affine_transform:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, tr: [[1, 0, 0.5, 0, 1, 0.25, 0, 0], [0.9, 0, 0, 0, 0.8, 0, 0, 0]]}
    matrix: {form: [array, variable]}
    call: ops.image.affine_transform(given(im, form), given(tr, form), fill_mode="nearest")
    reference: ref.image.warp(im, tr, fill_mode="nearest")
  extract_patches:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.extract_patches(given(im, form), 2, strides=1, padding="same")
    reference: ref.image.patches(im, (2, 2), strides=1, padding="same")
  extract_patches_3d:
    inputs: {vol: {shape: [2, 2, 4, 4, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.extract_patches_3d(given(vol, form), 2, strides=1, padding="same")
    reference: ref.image.patches(vol, (2, 2, 2), strides=1, padding="same")
  map_coordinates:
    inputs: {m: {shape: [3, 4]}, pts: {shape: [2, 5], range: [0, 2]}}
    matrix: {form: [array, variable]}
    call: ops.image.map_coordinates(given(m, form), given(pts, form), 1, fill_mode="nearest")
    reference: ref.image.sample(m, pts, order=1, fill_mode="nearest")
