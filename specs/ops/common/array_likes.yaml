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
  prod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.prod(given(x, form), axis=1, keepdims=True)
    reference: np.prod(x, axis=1, keepdims=True)
  mean:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.mean(given(x, form), axis=1, keepdims=True)
    reference: np.mean(x, axis=1, keepdims=True)
  max:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.max(given(x, form), axis=1, keepdims=True)
    reference: np.max(x, axis=1, keepdims=True)
    known:
      - &numpy_ops_skip_conversion
        when: {backend: numpy}
        fails: dtype
        because: The backend leaves the list to NumPy, which makes it float64 and not floatx.
        cause: numpy-ops-skip-conversion
        severity: edge
        owner: keras
  min:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.min(given(x, form), axis=1, keepdims=True)
    reference: np.min(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion}
  all:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.all(given(x, form), axis=1, keepdims=True)
    reference: np.all(x, axis=1, keepdims=True)
    known:
      - &jax_ops_skip_conversion
        when: {backend: jax}
        fails: raises
        because: The backend passes its input on without convert_to_tensor, and JAX takes neither lists nor Keras variables.
        cause: jax-ops-skip-conversion
        severity: serious
        owner: keras
  any:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.any(given(x, form), axis=1, keepdims=True)
    reference: np.any(x, axis=1, keepdims=True)
    known:
      - {<<: *jax_ops_skip_conversion}
  std:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.std(given(x, form), axis=1, keepdims=True)
    reference: np.std(x, axis=1, keepdims=True)
  var:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.var(given(x, form), axis=1, keepdims=True)
    reference: np.var(x, axis=1, keepdims=True)
  median:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.median(given(x, form), axis=1, keepdims=True)
    reference: np.median(x, axis=1, keepdims=True)
    known:
      - &numpy_ops_skip_conversion_too
        when: {backend: numpy}
        fails: raises
        because: The backend uses its input as a NumPy array without convert_to_tensor.
        cause: numpy-ops-skip-conversion
        severity: edge
        owner: keras
  ptp:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.ptp(given(x, form), axis=1, keepdims=True)
    reference: np.ptp(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion}
  logsumexp:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.logsumexp(given(x, form), axis=1, keepdims=True)
    reference: scipy.special.logsumexp(x, axis=1, keepdims=True)
  nanmax:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.nanmax(given(x, form), axis=1, keepdims=True)
    reference: np.nanmax(x, axis=1, keepdims=True)
    known:
      - &tensorflow_leaves_variables_unconverted
        when: {backend: tensorflow, form: variable}
        fails: raises
        because: A Keras variable passes for a TensorFlow tensor, so it is not converted, and the backend then uses its dtype, which is text, as a tf.DType.
        cause: tensorflow-leaves-variables-unconverted
        severity: serious
        owner: keras
      - {<<: *numpy_ops_skip_conversion, when: {backend: numpy, form: list}}
  nanmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmin(given(x, form), axis=1, keepdims=True)
    reference: np.nanmin(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion}
  nanmean:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmean(given(x, form), axis=1, keepdims=True)
    reference: np.nanmean(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  nanmedian:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanmedian(given(x, form), axis=1, keepdims=True)
    reference: np.nanmedian(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  nanprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanprod(given(x, form), axis=1, keepdims=True)
    reference: np.nanprod(x, axis=1, keepdims=True)
  nanstd:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanstd(given(x, form), axis=1, keepdims=True)
    reference: np.nanstd(x, axis=1, keepdims=True)
  nansum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nansum(given(x, form), axis=1, keepdims=True)
    reference: np.nansum(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  nanvar:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanvar(given(x, form), axis=1, keepdims=True)
    reference: np.nanvar(x, axis=1, keepdims=True)
  argmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.argmax(given(x, form), axis=1, keepdims=True)
    reference: np.argmax(x, axis=1, keepdims=True)
  argmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.argmin(given(x, form), axis=1, keepdims=True)
    reference: np.argmin(x, axis=1, keepdims=True)
  nanargmax:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.nanargmax(given(x, form), axis=1, keepdims=True)
    reference: np.nanargmax(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: list}}
      - {<<: *tensorflow_leaves_variables_unconverted}
  nanargmin:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanargmin(given(x, form), axis=1, keepdims=True)
    reference: np.nanargmin(x, axis=1, keepdims=True)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  quantile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.quantile(given(x, form), 0.3, axis=1, method="higher", keepdims=True)
    reference: np.quantile(x, 0.3, axis=1, method="higher", keepdims=True)
  nanquantile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanquantile(given(x, form), 0.3, axis=1, method="higher", keepdims=True)
    reference: np.nanquantile(x, 0.3, axis=1, method="higher", keepdims=True)
  percentile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.percentile(given(x, form), 30, axis=1, method="higher", keepdims=True)
    reference: np.percentile(x, 30, axis=1, method="higher", keepdims=True)
  nanpercentile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nanpercentile(given(x, form), 30, axis=1, method="higher", keepdims=True)
    reference: np.nanpercentile(x, 30, axis=1, method="higher", keepdims=True)
  cumsum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.cumsum(given(x, form), axis=1)
    reference: np.cumsum(x, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  cumprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.cumprod(given(x, form), axis=1)
    reference: np.cumprod(x, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  nancumsum:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nancumsum(given(x, form), axis=1)
    reference: np.nancumsum(x, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  nancumprod:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.nancumprod(given(x, form), axis=1)
    reference: np.nancumprod(x, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  sort:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.sort(given(x, form), axis=1)
    reference: np.sort(x, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  argsort:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.argsort(given(x, form), axis=1)
    reference: np.argsort(x, axis=1)
  flip:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.flip(given(x, form), axis=1)
    reference: np.flip(x, axis=1)
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  count_nonzero:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.count_nonzero(given(x, form), axis=1)
    reference: np.count_nonzero(x, axis=1)
    known:
      - when: {backend: torch}
        fails: shape
        because: The backend transposes the counts.
        cause: torch-count-nonzero-transposes
        severity: serious
        owner: keras
      - {<<: *jax_ops_skip_conversion}
  expand_dims:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.expand_dims(given(x, form), axis=1)
    reference: np.expand_dims(x, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  softmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.softmax(given(x, form), axis=1)
    reference: scipy.special.softmax(x, axis=1)
  log_softmax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.log_softmax(given(x, form), axis=1)
    reference: scipy.special.log_softmax(x, axis=1)
  append:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.append(given(x, form), given(y, form), axis=1)
    reference: np.append(x, y, axis=1)
  allclose:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.allclose(given(x, form), given(y, form), rtol=0.1, atol=3.0)
    reference: np.allclose(x, y, rtol=0.1, atol=3.0)
  average:
    inputs: {x: {shape: [2, 3, 4]}, w: {shape: [4], range: [1, 2]}}
    call: ops.average(given(x, form), axis=2, weights=given(w, form))
    reference: np.average(x, axis=2, weights=w)
  bincount:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.bincount(given(i, form), minlength=5)
    reference: np.bincount(i, minlength=5)
    known:
      - {<<: *jax_ops_skip_conversion}
  broadcast_to:
    inputs: {v: {shape: [4]}}
    call: ops.broadcast_to(given(v, form), (3, 4))
    reference: np.broadcast_to(v, (3, 4))
    known:
      - {<<: *numpy_ops_skip_conversion}
  clip:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.clip(given(x, form), -0.25, 0.5)
    reference: np.clip(x, -0.25, 0.5)
    known:
      - &tensorflow_ops_skip_conversion
        when: {backend: tensorflow}
        fails: raises
        because: The backend reads the input's shape or dtype without convert_to_tensor.
        cause: tensorflow-ops-skip-conversion
        severity: edge
        owner: keras
  column_stack:
    inputs: {m: {shape: [3, 4]}, p: {shape: [3, 4], range: [0.1, 0.9]}}
    call: ops.column_stack([given(m, form), given(p, form)])
    reference: np.column_stack([m, p])
  concatenate:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.concatenate([given(x, form), given(y, form)], axis=1)
    reference: np.concatenate([x, y], axis=1)
    known:
      - {<<: *tensorflow_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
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
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  cross:
    inputs: {t: {shape: [2, 3, 3]}, r: {shape: [2, 3, 3]}}
    call: ops.cross(given(t, form), given(r, form), axis=2)
    reference: np.cross(t, r, axis=2)
  diag:
    inputs: {m: {shape: [3, 4]}}
    call: ops.diag(given(m, form), k=1)
    reference: np.diag(m, k=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  diagflat:
    inputs: {v: {shape: [4]}}
    call: ops.diagflat(given(v, form), k=1)
    reference: np.diagflat(v, k=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  diagonal:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.diagonal(given(x, form), offset=1, axis1=1, axis2=2)
    reference: np.diagonal(x, offset=1, axis1=1, axis2=2)
    known:
      - &ops_read_shape_of_unconverted_input
        fails: raises
        because: The op reads the input's shape before anything has made a tensor of it.
        cause: ops-read-shape-of-unconverted-input
        severity: edge
        owner: keras
  diff:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.diff(given(x, form), n=2, axis=1)
    reference: np.diff(x, n=2, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  digitize:
    inputs: {x: {shape: [2, 3, 4]}, edges: [-0.5, 0, 0.5]}
    matrix: {form: [list, variable]}
    call: ops.digitize(given(x, form), given(edges, form))
    reference: np.digitize(x, edges)
    known:
      - when: {backend: tensorflow, form: variable}
        fails: raises
        because: The backend makes a list of the edges. A variable has no iterator, so Python indexes it until TensorFlow refuses the index past its end.
        cause: tensorflow-digitize-cannot-list-a-variable
        severity: edge
        owner: keras
  dot:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.dot(given(x, form), given(n, form))
    reference: np.dot(x, n)
  dstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.dstack([given(x, form), given(y, form)])
    reference: np.dstack([x, y])
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  hstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.hstack([given(x, form), given(y, form)])
    reference: np.hstack([x, y])
    known:
      - {<<: *tensorflow_ops_skip_conversion, when: {backend: tensorflow, form: list}}
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion, when: {backend: numpy, form: list}}
  vstack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.vstack([given(x, form), given(y, form)])
    reference: np.vstack([x, y])
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  stack:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.stack([given(x, form), given(y, form)], axis=1)
    reference: np.stack([x, y], axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  dsplit:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.dsplit(given(x, form), 2)
    reference: np.dsplit(x, 2)
  hsplit:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.hsplit(given(x, form), [1])
    reference: np.hsplit(x, [1])
  vsplit:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.vsplit(given(x, form), [1])
    reference: np.vsplit(x, [1])
    known:
      - {<<: *tensorflow_ops_skip_conversion}
  split:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.split(given(x, form), [1, 3], axis=2)
    reference: np.split(x, [1, 3], axis=2)
    known:
      - {<<: *numpy_ops_skip_conversion_too, fails: shape}
      - {<<: *tensorflow_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  array_split:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.array_split(given(x, form), 3, axis=2)
    reference: np.array_split(x, 3, axis=2)
    known:
      - {<<: *numpy_ops_skip_conversion_too, fails: [shape, values]}
      - {<<: *numpy_ops_skip_conversion}
  einsum:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.einsum("abc,cd->abd", given(x, form), given(n, form))
    reference: np.einsum("abc,cd->abd", x, n)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
      - {<<: *tensorflow_ops_skip_conversion}
  fliplr:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.fliplr(given(x, form))
    reference: np.fliplr(x)
    known:
      - {<<: *numpy_ops_skip_conversion}
  flipud:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.flipud(given(x, form))
    reference: np.flipud(x)
    known:
      - {<<: *numpy_ops_skip_conversion}
  full_like:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [list, variable]}
    call: ops.full_like(given(x, form), 2.5)
    reference: np.full_like(x, 2.5)
    known:
      - &torch_ops_skip_conversion
        when: {backend: torch, form: list}
        fails: raises
        because: The backend uses its input without convert_to_tensor.
        cause: torch-ops-skip-conversion
        severity: serious
        owner: keras
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: list}}
      - when: {backend: jax, form: variable}
        fails: raises
        because: The backend hands the variable to JAX without converting it.
        cause: jax-zeros-like-refuses-variable
        severity: serious
        owner: keras
      - {<<: *numpy_ops_skip_conversion, when: {backend: numpy, form: list}}
  histogram:
    inputs: {v: {shape: [4]}}
    call: ops.histogram(given(v, form), bins=3, range=(-1, 1))
    reference: np.histogram(v, bins=3, range=(-1, 1))
    known:
      - when: {backend: numpy}
        fails: dtype
        because: The backend returns NumPy's int64 counts, where the other backends give floats.
        cause: numpy-histogram-counts-are-int64
        severity: serious
        owner: keras
  inner:
    inputs: {x: {shape: [2, 3, 4]}, m: {shape: [3, 4]}}
    call: ops.inner(given(x, form), given(m, form))
    reference: np.inner(x, m)
  isin:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}, ids: {values: [1, 0, 1], dtype: int32}}
    call: ops.isin(given(i, form), given(ids, form), invert=True)
    reference: np.isin(i, ids, invert=True)
  kron:
    inputs: {m: {shape: [3, 4]}, n: {shape: [4, 3]}}
    call: ops.kron(given(m, form), given(n, form))
    reference: np.kron(m, n)
  matmul:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.matmul(given(x, form), given(n, form))
    reference: np.matmul(x, n)
  meshgrid:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    call: ops.meshgrid(given(v, form), given(edges, form), indexing="ij")
    reference: np.meshgrid(v, edges, indexing="ij")
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  moveaxis:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.moveaxis(given(x, form), 0, -1)
    reference: np.moveaxis(x, 0, -1)
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  outer:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    matrix: {form: [list, variable]}
    call: ops.outer(given(v, form), given(edges, form))
    reference: np.outer(v, edges)
    known:
      - {<<: *jax_ops_skip_conversion}
  pad:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.pad(given(x, form), ((0, 0), (1, 2), (2, 0)), mode="reflect")
    reference: np.pad(x, ((0, 0), (1, 2), (2, 0)), mode="reflect")
    known:
      - {<<: *ops_read_shape_of_unconverted_input}
  ravel:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.ravel(given(x, form))
    reference: np.ravel(x)
    known:
      - {<<: *numpy_ops_skip_conversion}
  repeat:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.repeat(given(x, form), 2, axis=1)
    reference: np.repeat(x, 2, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  reshape:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.reshape(given(x, form), (-1, 4))
    reference: np.reshape(x, (-1, 4))
    known:
      - {<<: *numpy_ops_skip_conversion}
  roll:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.roll(given(x, form), 1, axis=1)
    reference: np.roll(x, 1, axis=1)
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  rot90:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rot90(given(x, form), k=3, axes=(1, 2))
    reference: np.rot90(x, k=3, axes=(1, 2))
    known:
      - {<<: *numpy_ops_skip_conversion_too}
      - {<<: *jax_ops_skip_conversion}
  searchsorted:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    call: ops.searchsorted(given(edges, form), given(v, form), side="right")
    reference: np.searchsorted(edges, v, side="right")
  select:
    inputs: {x: {shape: [2, 3, 4]}, b: {shape: [2, 3, 4], dtype: bool}}
    call: ops.select([given(b, form)], [given(x, form)], 0.5)
    reference: np.select([b], [x], 0.5)
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
      - when: {backend: tensorflow}
        fails: dtype
        because: The backend leaves the list to TensorFlow's NumPy functions, which make it float64 and not floatx.
        cause: tensorflow-ops-skip-conversion
        severity: edge
        owner: keras
  slogdet:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.slogdet(given(s, form))
    reference: tuple(np.linalg.slogdet(s))
    known:
      - {<<: *numpy_ops_skip_conversion}
  swapaxes:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.swapaxes(given(x, form), 0, 2)
    reference: np.swapaxes(x, 0, 2)
    known:
      - {<<: *numpy_ops_skip_conversion}
  take:
    inputs: {x: {shape: [2, 3, 4]}, i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.take(given(x, form), given(i, form), axis=2)
    reference: np.take(x, i, axis=2)
    known:
      - {<<: *numpy_ops_skip_conversion}
  take_along_axis:
    inputs: {x: {shape: [2, 3, 4]}, rows: {shape: [2, 3, 4], dtype: int32, range: [0, 1]}}
    call: ops.take_along_axis(given(x, form), given(rows, form), axis=1)
    reference: np.take_along_axis(x, rows, axis=1)
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  tensordot:
    inputs: {x: {shape: [2, 3, 4]}, n: {shape: [4, 3]}}
    call: ops.tensordot(given(x, form), given(n, form), axes=1)
    reference: np.tensordot(x, n, axes=1)
  tile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.tile(given(x, form), (1, 2, 2))
    reference: np.tile(x, (1, 2, 2))
    known:
      - {<<: *jax_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  trace:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.trace(given(x, form), offset=1, axis1=1, axis2=2)
    reference: np.trace(x, offset=1, axis1=1, axis2=2)
  transpose:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.transpose(given(x, form), (1, 2, 0))
    reference: np.transpose(x, (1, 2, 0))
    known:
      - {<<: *tensorflow_ops_skip_conversion}
      - {<<: *numpy_ops_skip_conversion}
  trapezoid:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.trapezoid(given(x, form), dx=0.5, axis=1)
    reference: np.trapezoid(x, dx=0.5, axis=1)
  tril:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.tril(given(x, form), k=1)
    reference: np.tril(x, k=1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  triu:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.triu(given(x, form), k=-1)
    reference: np.triu(x, k=-1)
    known:
      - {<<: *numpy_ops_skip_conversion}
  unravel_index:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.unravel_index(given(i, form), (2, 2))
    reference: np.unravel_index(i, (2, 2))
    known:
      - {<<: *numpy_ops_skip_conversion_too}
  vander:
    inputs: {v: {shape: [4]}}
    call: ops.vander(given(v, form), N=3, increasing=True)
    reference: np.vander(v, N=3, increasing=True)
    known:
      - {<<: *ops_read_shape_of_unconverted_input}
  vdot:
    inputs: {v: {shape: [4]}, u: {shape: [4]}}
    call: ops.vdot(given(v, form), given(u, form))
    reference: np.vdot(v, u)
  where:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}, b: {shape: [2, 3, 4], dtype: bool}}
    matrix: {form: [list, variable]}
    call: ops.where(given(b, form), given(x, form), given(y, form))
    reference: np.where(b, x, y)
    known:
      - {<<: *jax_ops_skip_conversion}
  squeeze:
    inputs: {one: {shape: [2, 1, 4]}}
    call: ops.squeeze(given(one, form), axis=1)
    reference: np.squeeze(one, axis=1)
  size:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.size(given(x, form))
    reference: np.size(x)
  ldexp:
    inputs: {v: {shape: [4]}, i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.ldexp(given(v, form), given(i, form))
    reference: np.ldexp(v, i)
  bitwise_invert:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.bitwise_invert(given(i, form))
    reference: np.bitwise_invert(i)
  bitwise_not:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    call: ops.bitwise_not(given(i, form))
    reference: np.invert(i)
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
  logdet:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    matrix: {form: [array, variable]}
    call: ops.logdet(given(s, form))
    reference: np.linalg.slogdet(s)[1]
  unstack:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.unstack(given(x, form), axis=2)
    reference: list(np.moveaxis(x, 2, 0))
    known:
      - {<<: *torch_ops_skip_conversion, when: {backend: torch}}
  top_k:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.top_k(given(x, form), 2)
    reference: (-np.sort(-x)[..., :2], np.argsort(-x)[..., :2])
    known:
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
      - when: {backend: [torch, numpy]}
        fails: dtype
        because: The indices come straight from the framework as int64, though the symbolic call promises int32.
        cause: top-k-indices-are-int64
        severity: serious
        owner: keras
  in_top_k:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.in_top_k(given(ids, form), given(m, form), 2)
    reference: (m > np.take_along_axis(m, ids[:, None], 1)).sum(axis=1) < 2
  cdist:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.cdist(given(x, form), given(y, form))
    reference: np.linalg.norm(x[:, :, None] - y[:, None], axis=-1)
  segment_sum:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.segment_sum(given(m, form), given(ids, form), num_segments=2)
    reference: np.stack([m[1], m[0] + m[2]])
  segment_prod:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.segment_prod(given(m, form), given(ids, form), num_segments=2)
    reference: np.stack([m[1], m[0] * m[2]])
  segment_max:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.segment_max(given(m, form), given(ids, form), num_segments=2)
    reference: np.stack([m[1], np.maximum(m[0], m[2])])
  segment_min:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.segment_min(given(m, form), given(ids, form), num_segments=2)
    reference: np.stack([m[1], np.minimum(m[0], m[2])])
  extract_sequences:
    inputs: {sig: {shape: [2, 16]}}
    matrix: {form: [array, variable]}
    call: ops.extract_sequences(given(sig, form), 4, 3)
    reference: np.lib.stride_tricks.sliding_window_view(sig, 4, axis=-1)[:, ::3]
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
  fft:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.fft((given(x, form), given(y, form)))
    reference: (np.fft.fft(x + 1j * y).real, np.fft.fft(x + 1j * y).imag)
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
      - {<<: *tensorflow_leaves_variables_unconverted}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  fft2:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.fft2((given(x, form), given(y, form)))
    reference: (np.fft.fft2(x + 1j * y).real, np.fft.fft2(x + 1j * y).imag)
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
      - {<<: *tensorflow_leaves_variables_unconverted}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  ifft2:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.ifft2((given(x, form), given(y, form)))
    reference: (np.fft.ifft2(x + 1j * y).real, np.fft.ifft2(x + 1j * y).imag)
    known:
      - {<<: *tensorflow_leaves_variables_unconverted}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  rfft:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.rfft(given(x, form), fft_length=6)
    reference: (np.fft.rfft(x, 6).real, np.fft.rfft(x, 6).imag)
  irfft:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.irfft((given(x, form), given(y, form)), fft_length=8)
    reference: np.fft.irfft(x + 1j * y, 8)
    known:
      - {<<: *tensorflow_leaves_variables_unconverted}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  stft:
    inputs: {sig: {shape: [2, 16]}}
    matrix: {form: [array, variable]}
    call: ops.stft(given(sig, form), 6, 3, 8, window="hamming", center=False)
    reference: ref.spectral.stft(sig, 6, 3, 8, window="hamming", center=False)
    known:
      - {<<: *tensorflow_leaves_variables_unconverted}
  istft:
    inputs: {re: {shape: [2, 4, 5]}, imag: {shape: [2, 4, 5]}}
    matrix: {form: [array, variable]}
    call: ops.istft((given(re, form), given(imag, form)), 8, 2, 8, length=10, window="hamming", center=False)
    reference: ref.spectral.istft((re, imag), 8, 2, 8, length=10, window="hamming", center=False)
    known:
      - &istft_misscales_the_ends
        when: {backend: torch}
        fails: values
        because: It divides by the window energy of an endless signal, which is too much where fewer frames overlap.
        cause: istft-misscales-the-ends
        severity: serious
        owner: keras
      - {<<: *istft_misscales_the_ends, when: {backend: tensorflow, form: array}}
      - {<<: *tensorflow_leaves_variables_unconverted}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  scatter:
    inputs: {spots: {values: [[0, 1], [2, 3]], dtype: int32}, pair: {shape: [2]}}
    matrix: {form: [array, variable]}
    call: ops.scatter(given(spots, form), given(pair, form), (3, 4))
    reference: np.array([[0, pair[0], 0, 0], [0, 0, 0, 0], [0, 0, 0, pair[1]]])
  scatter_update:
    inputs: {m: {shape: [3, 4]}, spots: {values: [[0, 1], [2, 3]], dtype: int32}, pair: {shape: [2]}}
    matrix: {form: [array, variable]}
    call: ops.scatter_update(given(m, form), given(spots, form), given(pair, form), reduction="add")
    reference: m + np.array([[0, pair[0], 0, 0], [0, 0, 0, 0], [0, 0, 0, pair[1]]])
    known:
      - &numpy_updates_write_into_input
        when: {backend: numpy, form: variable}
        fails: raises
        because: The backend assigns into its input, which a variable does not allow.
        cause: numpy-updates-write-into-input
        severity: serious
        owner: keras
  slice:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.slice(given(x, form), (0, 1, 1), (2, 1, 2))
    reference: x[:, 1:2, 1:3]
    known:
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  slice_update:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    matrix: {form: [array, variable]}
    call: ops.slice_update(given(m, form), (0, 1), given(s, form))
    reference: np.hstack([m[:, :1], s])
    known:
      - {<<: *numpy_updates_write_into_input}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  cast:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.cast(given(x, form), "bool")
    reference: x != 0
  saturate_cast:
    inputs: {w: {shape: [4], range: [1, 2]}}
    matrix: {form: [array, variable]}
    call: ops.saturate_cast(given(w, form), "uint8")
    reference: np.trunc(w)
  rearrange:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.rearrange(given(x, form), "a b (c d) -> a c b d", c=2)
    reference: x.reshape(len(x), -1, 2, 2).swapaxes(1, 2)
  glu:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.glu(given(x, form), axis=2)
    reference: x[..., :2] * scipy.special.expit(x[..., 2:])
  sparsemax:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.sparsemax(given(x, form), axis=1)
    reference: ref.unary.sparsemax(x, 1)
  threshold:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.threshold(given(x, form), 0.25, 3.0)
    reference: np.where(x > 0.25, x, 3)
  one_hot:
    inputs: {i: {values: [2, 0, 1, 2], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.one_hot(given(i, form), 3, axis=0)
    reference: np.eye(3)[i].T
  multi_hot:
    inputs: {spots: {values: [[0, 1], [2, 3]], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.multi_hot(given(spots, form), 5)
    reference: np.eye(5)[spots].max(axis=1)
  moments:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.moments(given(x, form), [1], keepdims=True)
    reference: (x.mean(1, keepdims=True), x.var(1, keepdims=True))
    known:
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  normalize:
    inputs: {x: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.normalize(given(x, form), axis=1, order=1)
    reference: x / np.abs(x).sum(1, keepdims=True)
  batch_normalization:
    inputs: {x: {shape: [2, 3, 4]}, v: {shape: [4]}, u: {shape: [4]}, w: {shape: [4], range: [1, 2]}}
    matrix: {form: [array, variable]}
    call: ops.batch_normalization(given(x, form), given(v, form), given(w, form), 2, offset=given(u, form), epsilon=0.5)
    reference: (x - v) / np.sqrt(w + 0.5) + u
  rms_normalization:
    inputs: {x: {shape: [2, 3, 4]}, w: {shape: [4], range: [1, 2]}}
    matrix: {form: [array, variable]}
    call: ops.rms_normalization(given(x, form), given(w, form), epsilon=0.5)
    reference: w * x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.5)
  layer_normalization:
    inputs: {x: {shape: [2, 3, 4]}, v: {shape: [4]}, w: {shape: [4], range: [1, 2]}}
    matrix: {form: [array, variable]}
    call: ops.layer_normalization(given(x, form), given(w, form), given(v, form), epsilon=0.5)
    reference: w * (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 0.5) + v
  binary_crossentropy:
    inputs: {m: {shape: [3, 4]}, hot: [[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1]]}
    matrix: {form: [array, variable]}
    call: ops.binary_crossentropy(given(hot, form), given(m, form), from_logits=True)
    reference: ref.losses.binary(hot, m, True, axis=())
  categorical_crossentropy:
    inputs: {m: {shape: [3, 4]}, hot: [[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1]]}
    matrix: {form: [array, variable]}
    call: ops.categorical_crossentropy(given(hot, form), given(m, form), from_logits=True)
    reference: ref.losses.categorical(hot, m, from_logits=True)
  sparse_categorical_crossentropy:
    inputs: {m: {shape: [3, 4]}, ids: {values: [1, 0, 1], dtype: int32}}
    matrix: {form: [array, variable]}
    call: ops.sparse_categorical_crossentropy(given(ids, form), given(m, form), from_logits=True)
    reference: ref.losses.sparse(ids, m, from_logits=True)
  psnr:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    matrix: {form: [array, variable]}
    call: ops.psnr(given(x, form), given(y, form), 2.0)
    reference: "10 * np.log10(4 / np.mean((x - y) ** 2))"
  dot_product_attention:
    inputs: {q: {shape: [2, 3, 2, 4]}, key: {shape: [2, 3, 2, 4]}, value: {shape: [2, 3, 2, 4]}}
    matrix: {form: [array, variable]}
    call: ops.dot_product_attention(given(q, form), given(key, form), given(value, form), scale=0.7, is_causal=True)
    reference: ref.attention.dot_product(q, key, value, scale=0.7, is_causal=True)
  max_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.max_pool(given(im, form), 2, strides=1, padding="same")
    reference: ref.pooling.pool(np.max, im, 2, strides=1, padding="same")
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  average_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.average_pool(given(im, form), 2, strides=1, padding="same")
    reference: ref.pooling.pool(np.mean, im, 2, strides=1, padding="same")
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  adaptive_max_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.adaptive_max_pool(given(im, form), (2, 3))
    reference: ref.pooling.adaptive_pool(np.max, im, (2, 3))
    known:
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  adaptive_average_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.adaptive_average_pool(given(im, form), (2, 3))
    reference: ref.pooling.adaptive_pool(np.mean, im, (2, 3))
    known:
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  conv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}}
    matrix: {form: [array, variable]}
    call: ops.conv(given(im, form), given(k, form), strides=2, padding="same")
    reference: ref.conv.conv(im, k, strides=2, padding="same")
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
  depthwise_conv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}}
    matrix: {form: [array, variable]}
    call: ops.depthwise_conv(given(im, form), given(k, form), padding="same", dilation_rate=2)
    reference: ref.conv.depthwise_conv(im, k, padding="same", dilation_rate=2)
  separable_conv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}, pw: {shape: [1, 1, 6, 2]}}
    matrix: {form: [array, variable]}
    call: ops.separable_conv(given(im, form), given(k, form), given(pw, form), strides=2, padding="same")
    reference: ref.conv.separable_conv(im, k, pw, strides=2, padding="same")
  conv_transpose:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, kt: {shape: [2, 2, 2, 3]}}
    matrix: {form: [array, variable]}
    call: ops.conv_transpose(given(im, form), given(kt, form), strides=2, output_padding=1)
    reference: ref.conv.conv_transpose(im, kt, strides=2, output_padding=1)
  unfold:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.unfold(given(im, form), 2, padding=1, stride=2)
    reference: ref.conv.unfold(im, 2, padding=1, stride=2)
    known:
      - {<<: *torch_ops_skip_conversion, when: {backend: torch, form: array}}
  fold:
    inputs: {cols: {shape: [2, 8, 6]}}
    matrix: {form: [array, variable]}
    call: ops.fold(given(cols, form), (4, 6), 2, stride=2)
    reference: ref.conv.fold(cols, (4, 6), 2, stride=2)
    known:
      - {<<: *torch_ops_skip_conversion, when: {backend: torch, form: array}}
  depth_to_space:
    inputs: {deep: {shape: [2, 2, 3, 8]}}
    matrix: {form: [array, variable]}
    call: ops.depth_to_space(given(deep, form), 2)
    reference: deep.reshape(*deep.shape[:3], 2, 2, 2).swapaxes(2, 3).reshape(len(deep), 2 * deep.shape[1], -1, 2)
  space_to_depth:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.space_to_depth(given(im, form), 2)
    reference: im.reshape(len(im), -1, 2, im.shape[2] // 2, 2, 3).swapaxes(2, 3).reshape(len(im), -1, im.shape[2] // 2, 12)
  rgb_to_grayscale:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.rgb_to_grayscale(given(im, form))
    reference: im @ [[0.299], [0.587], [0.114]]
    # The standard gives the weights to three decimals.
    expect: {tolerance: {atol: 5e-4}}
  rgb_to_hsv:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.rgb_to_hsv(given(im, form))
    reference: ref.image.rgb_to_hsv(im)
  hsv_to_rgb:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.hsv_to_rgb(given(im, form))
    reference: ref.image.hsv_to_rgb(im)
  resize:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.resize(given(im, form), (5, 7), interpolation="nearest")
    reference: ref.image.resize(im, (5, 7), "nearest")
    known:
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  affine_transform:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, tr: [[1, 0, 0.5, 0, 1, 0.25, 0, 0], [0.9, 0, 0, 0, 0.8, 0, 0, 0]]}
    matrix: {form: [array, variable]}
    call: ops.image.affine_transform(given(im, form), given(tr, form), fill_mode="nearest")
    reference: ref.image.warp(im, tr, fill_mode="nearest")
    known:
      - {<<: *jax_ops_skip_conversion, when: {backend: jax, form: variable}}
  extract_patches:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.extract_patches(given(im, form), 2, strides=1, padding="same")
    reference: ref.image.patches(im, (2, 2), strides=1, padding="same")
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
  extract_patches_3d:
    inputs: {vol: {shape: [2, 2, 4, 4, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.extract_patches_3d(given(vol, form), 2, strides=1, padding="same")
    reference: ref.image.patches(vol, (2, 2, 2), strides=1, padding="same")
    known:
      - {<<: *numpy_ops_skip_conversion_too, when: {backend: numpy, form: variable}}
  map_coordinates:
    inputs: {m: {shape: [3, 4]}, pts: {shape: [2, 5], range: [0, 2]}}
    matrix: {form: [array, variable]}
    call: ops.image.map_coordinates(given(m, form), given(pts, form), 1, fill_mode="nearest")
    reference: ref.image.sample(m, pts, order=1, fill_mode="nearest")
    known:
      - {<<: *torch_ops_skip_conversion, when: {backend: torch, form: variable}}
      - {<<: *tensorflow_leaves_variables_unconverted}
  pad_images:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.pad_images(given(im, form), 1, 2, 0, 3)
    reference: np.pad(im, [(0, 0), (1, 0), (2, 3), (0, 0)])
  crop_images:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.crop_images(given(im, form), 1, 0, target_height=1, target_width=2)
    reference: im[:, 1:2, :2]
  ssim:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, im2: {shape: [2, 4, 6, 3], range: [0, 1]}}
    matrix: {form: [array, variable]}
    call: ops.image.ssim(given(im, form), given(im2, form), max_val=2.0, filter_size=2)
    reference: ref.image.ssim(im, im2, max_val=2.0, filter_size=2)
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "all[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: all requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "any[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: any requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "array_split[form=list]", targets: [numpy], modes: [eager], of: "result: output 1", says: "float64 [2, 3, 1]"}
  - {case: "array_split[form=list]", targets: [numpy], modes: [eager], of: "shape: output 0", says: "float64 [2, 3, 1]", gives: [-0.83082056046, -0.76096248627, -0.15300615132, -0.23141548038, -0.98105096817, 0.66617131233]}
  - {case: "array_split[form=list]", targets: [numpy], modes: [eager], of: "values: output 1", says: "float64", at: "0-5", gives: [-0.17770317197, 0.93250495195, 0.99802130461, -0.75186222792, -0.82893449068, -0.46955937147]}
  - {case: "average_pool[form=variable]", targets: [numpy], modes: [eager], of: "raises", says: "TypeError: Error interpreting argument to reduce_window_sum as a JAX value. The problematic value is of type <class 'keras.src.backend.Variable'> and was passed to reduce_window_sum at position 0."}
  - {case: "bincount[form=list]", targets: [jax], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'shape'"}
  - {case: "broadcast_to[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [3, 4]"}
  - {case: "correlate[form=list]", targets: [numpy], modes: [eager], of: "raises", says: "ValueError: Invalid dtype: list"}
  - {case: "count_nonzero[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: count_nonzero requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "count_nonzero[form=list]", targets: [torch], modes: [eager], of: "shape: output 0", says: "int32 [4, 2]", gives: [3, 3, 3, 3, 3, 3, 3, 3]}
  - {case: "diag[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [3]"}
  - {case: "diagflat[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [5, 5]"}
  - {case: "digitize[form=variable]", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__StridedSlice_device_/job:localhost/replica:0/task:0/device:CPU:0}} slice index 3 of dimension 0 out of bounds. [Op:StridedSlice] name: strided_slice/"}
  - {case: "dstack[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: dstack requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "dstack[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 3, 8]"}
  - {case: "einsum[form=list]", targets: [numpy, tensorflow], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'dtype'"}
  - {case: "expand_dims[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 1, 3, 4]"}
  - {case: "extract_sequences[form=variable]", targets: [numpy], modes: [eager], of: "raises", says: "AttributeError: 'Variable' object has no attribute 'strides'"}
  - {case: "flip[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: flip requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "fold[form=array]", targets: [torch], modes: [eager], of: "raises", says: "TypeError: col2im(): argument 'input' (position 1) must be Tensor, not numpy.ndarray"}
  - {case: "full_like[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: full_like requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "full_like[form=list]", targets: [torch], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'dtype'"}
  - {case: "full_like[form=variable]", targets: [jax], modes: [eager], of: "raises", says: "ValueError: Could not convert <Variable path=variable, shape=(2, 3, 4), dtype=float32, value=[[[-0.83082056 -0.17770317  0.6913964   0.43189904]"}
  - {case: "histogram[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "int64 [3]"}
  - {case: "histogram[form=list]", targets: [numpy], modes: [eager], of: "result: output 1", says: "float32 [4]"}
  - {case: "hstack[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: hstack requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "istft[form=array]", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "float32", at: "0-5 8-15 18-19", gives: [-0.02553624, 0.04823837, 0.06844474, 0.005367917, 0.1571641, 0.3129554, 0.04353414, 0.2121075, 0.01221654, 0.07861064, -0.02651003, 0.08414954, 0.2197893, 0.1979856, 0.1236879, -0.2275808]}
  - {case: "map_coordinates[form=variable]", targets: [tensorflow], modes: [eager], of: "raises", says: "AttributeError: 'str' object has no attribute 'is_integer'"}
  - {case: "map_coordinates[form=variable]", targets: [torch], modes: [eager], of: "raises", says: "TypeError: object of type 'Variable' has no len()"}
  - {case: "max_pool[form=variable]", targets: [numpy], modes: [eager], of: "raises", says: "TypeError: Error interpreting argument to reduce_window_max as a JAX value. The problematic value is of type <class 'keras.src.backend.Variable'> and was passed to reduce_window_max at position 0."}
  - {case: "meshgrid[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: meshgrid requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "meshgrid[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [4, 3]"}
  - {case: "meshgrid[form=list]", targets: [numpy], modes: [eager], of: "result: output 1", says: "float64 [4, 3]"}
  - {case: "moveaxis[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: moveaxis requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "outer[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: outer requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "ravel[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [24]"}
  - {case: "reshape[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [6, 4]"}
  - {case: "roll[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: roll requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "rot90[form=list]", targets: [jax, numpy], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'ndim'"}
  - {case: "scatter_update[form=variable]", targets: [numpy], modes: [eager], of: "raises", says: "TypeError: first operand must be array"}
  - {case: "select[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: select requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "select[form=list]", targets: [numpy, tensorflow], modes: [eager], of: "result: output 0", says: "float64 [2, 3, 4]"}
  - {case: "slice_update[form=variable]", targets: [numpy], modes: [eager], of: "raises", says: "TypeError: 'Variable' object does not support item assignment"}
  - {case: "slogdet[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 []"}
  - {case: "slogdet[form=list]", targets: [numpy], modes: [eager], of: "result: output 1", says: "float64 []"}
  - {case: "split[form=list]", targets: [numpy], modes: [eager], of: "result: output 1", says: "float64 [2, 3, 2]"}
  - {case: "stack[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 2, 3, 4]"}
  - {case: "swapaxes[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [4, 3, 2]"}
  - {case: "take_along_axis[form=list]", targets: [numpy], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'ndim'"}
  - {case: "tile[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: tile requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "tile[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 6, 8]"}
  - {case: "unfold[form=array]", targets: [torch], modes: [eager], of: "raises", says: "TypeError: im2col(): argument 'input' (position 1) must be Tensor, not numpy.ndarray"}
  - {case: "unstack[form=array]", targets: [torch], modes: [eager], of: "raises", says: "AttributeError: 'numpy.ndarray' object has no attribute 'unbind'"}
  - {case: "unstack[form=variable]", targets: [torch], modes: [eager], of: "raises", says: "AttributeError: 'Variable' object has no attribute 'unbind'"}
  - {case: "vstack[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: vstack requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: "vstack[form=list]", targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [4, 3, 4]"}
  - {case: "where[form=list]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: where requires ndarray or scalar arguments, got <class 'list'> at position 0."}
  - {case: ["adaptive_average_pool[form=variable]", "adaptive_max_pool[form=variable]", "affine_transform[form=variable]", "all[form=variable]", "average_pool[form=variable]", "fft2[form=variable]", "fft[form=variable]", "hstack[form=variable]", "ifft2[form=variable]", "irfft[form=variable]", "istft[form=variable]", "max_pool[form=variable]", "moments[form=variable]", "outer[form=variable]", "resize[form=variable]", "slice[form=variable]", "slice_update[form=variable]", "top_k[form=variable]", "where[form=variable]"], targets: [jax], modes: [eager], of: "raises", says: "ValueError: Triggering __jax_array__() during abstractification is no longer supported. To avoid this error, either explicitly convert your object using jax.numpy.array(), or register your object as a pytree."}
  - {case: ["array_split[form=list]", "split[form=list]"], targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 3, 1]"}
  - {case: ["array_split[form=list]", "split[form=list]"], targets: [numpy], modes: [eager], of: "result: output 2", says: "float64 [2, 3, 0]"}
  - {case: ["array_split[form=list]", "split[form=list]"], targets: [numpy], modes: [eager], of: "shape: output 2", says: "float64 [2, 3, 0]", gives: []}
  - {case: ["clip[form=list]", "concatenate[form=list]"], targets: [tensorflow], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'dtype'"}
  - {case: ["concatenate[form=list]", "hstack[form=list]", "repeat[form=list]"], targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 6, 4]"}
  - {case: ["conv[form=variable]", "extract_patches[form=variable]", "extract_patches_3d[form=variable]"], targets: [numpy], modes: [eager], of: "raises", says: "TypeError: Error interpreting argument to conv_general_dilated as a JAX value. The problematic value is of type <class 'keras.src.backend.Variable'> and was passed to conv_general_dilated at position 0."}
  - {case: ["cumprod[form=list]", "cumsum[form=list]", "median[form=list]", "nanargmax[form=list]", "nanargmin[form=list]", "nancumprod[form=list]", "nancumsum[form=list]", "nanmean[form=list]", "nanmedian[form=list]", "nansum[form=list]", "unravel_index[form=list]"], targets: [numpy], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'dtype'"}
  - {case: ["diagonal[form=list]", "pad[form=list]", "vander[form=list]"], targets: [jax, numpy, tensorflow, torch], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'shape'"}
  - {case: ["diff[form=list]", "max[form=list]", "min[form=list]", "nanmax[form=list]", "nanmin[form=list]", "ptp[form=list]"], targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 1, 4]"}
  - {case: ["fft2[form=variable]", "fft[form=variable]", "ifft2[form=variable]", "irfft[form=variable]", "istft[form=variable]", "nanargmax[form=variable]", "nanmax[form=variable]", "stft[form=variable]"], targets: [tensorflow], modes: [eager], of: "raises", says: "AttributeError: 'str' object has no attribute 'is_floating'"}
  - {case: ["fft2[form=variable]", "fft[form=variable]"], targets: [numpy], modes: [eager], of: "raises", says: "TypeError: Error interpreting argument to complex as a JAX value. The problematic value is of type <class 'keras.src.backend.Variable'> and was passed to complex at position 0."}
  - {case: ["flip[form=list]", "fliplr[form=list]", "flipud[form=list]", "full_like[form=list]", "roll[form=list]", "sort[form=list]", "take[form=list]", "tril[form=list]", "triu[form=list]"], targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [2, 3, 4]"}
  - {case: ["hstack[form=list]", "split[form=list]", "transpose[form=list]", "vsplit[form=list]"], targets: [tensorflow], modes: [eager], of: "raises", says: "AttributeError: 'list' object has no attribute 'shape'"}
  - {case: ["istft[form=array]", "istft[form=variable]"], targets: [torch], modes: [eager], of: "values: output 0", says: "float32", at: "0-5 8-15 18-19", gives: [-0.02553624, 0.04823836, 0.06844474, 0.005367925, 0.1571641, 0.3129554, 0.04353414, 0.2121075, 0.01221654, 0.07861062, -0.02651003, 0.08414955, 0.2197893, 0.1979855, 0.1236879, -0.2275808]}
  - {case: ["moveaxis[form=list]", "transpose[form=list]"], targets: [numpy], modes: [eager], of: "result: output 0", says: "float64 [3, 4, 2]"}
  - {case: ["top_k[form=array]", "top_k[form=variable]"], targets: [numpy, torch], modes: [eager], of: "result: output 0", says: "float32 [2, 3, 2]"}
  - {case: ["top_k[form=array]", "top_k[form=variable]"], targets: [numpy, torch], modes: [eager], of: "result: output 1", says: "int64 [2, 3, 2]"}
