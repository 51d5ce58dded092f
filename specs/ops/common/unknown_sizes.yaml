title: Shape inference works with unknown lengths, heights and widths, and keeps every size that it can know
modes: [symbolic, traced]
cases:
  sum:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.sum(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  prod:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.prod(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  mean:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.mean(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  max:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.max(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  min:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.min(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  all:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.all(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  any:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.any(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  std:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.std(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  var:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.var(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  median:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.median(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  ptp:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.ptp(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  logsumexp:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.logsumexp(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanmax:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanmax(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanmin:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanmin(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanmean:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanmean(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanmedian:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanmedian(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanprod:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanprod(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanstd:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanstd(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nansum:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nansum(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanvar:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanvar(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  argmax:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.argmax(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  argmin:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.argmin(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanargmax:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanargmax(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanargmin:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanargmin(x, axis=1, keepdims=True)
    expect: {shape: [null, 1, 4]}
  quantile:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.quantile(x, 0.3, axis=1, method="higher", keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanquantile:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanquantile(x, 0.3, axis=1, method="higher", keepdims=True)
    expect: {shape: [null, 1, 4]}
  percentile:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.percentile(x, 30, axis=1, method="higher", keepdims=True)
    expect: {shape: [null, 1, 4]}
  nanpercentile:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nanpercentile(x, 30, axis=1, method="higher", keepdims=True)
    expect: {shape: [null, 1, 4]}
  cumsum:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.cumsum(x, axis=1)
    expect: {shape: [null, null, 4]}
  cumprod:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.cumprod(x, axis=1)
    expect: {shape: [null, null, 4]}
  nancumsum:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nancumsum(x, axis=1)
    expect: {shape: [null, null, 4]}
  nancumprod:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nancumprod(x, axis=1)
    expect: {shape: [null, null, 4]}
  sort:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.sort(x, axis=1)
    expect: {shape: [null, null, 4]}
  argsort:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.argsort(x, axis=1)
    expect: {shape: [null, null, 4]}
  flip:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.flip(x, axis=1)
    expect: {shape: [null, null, 4]}
  count_nonzero:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.count_nonzero(x, axis=1)
    expect: {shape: [null, 4]}
  expand_dims:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.expand_dims(x, axis=1)
    expect: {shape: [null, 1, null, 4]}
  softmax:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.softmax(x, axis=1)
    expect: {shape: [null, null, 4]}
  log_softmax:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.log_softmax(x, axis=1)
    expect: {shape: [null, null, 4]}
  append:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.append(x, y, axis=1)
    expect: {shape: [null, null, 4]}
  allclose:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.allclose(x, y, rtol=0.1, atol=3.0)
    expect: {shape: []}
  isclose:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.isclose(x, y, rtol=0.5, atol=0.25)
    expect: {shape: [null, null, 4]}
  clip:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.clip(x, -0.25, 0.5)
    expect: {shape: [null, null, 4]}
  column_stack:
    inputs: {m: {shape: [null, 4]}, p: {shape: [null, 4]}}
    call: ops.column_stack([m, p])
    expect: {shape: [null, 8]}
  concatenate:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.concatenate([x, y], axis=1)
    expect: {shape: [null, null, 4]}
  corrcoef:
    inputs: {m: {shape: [null, 4]}}
    call: ops.corrcoef(m)
    expect: {shape: [null, null]}
    except:
      - when: {backend: jax, mode: traced}
        expect: {raises: {type: ValueError, match: not supported with shape polymorphism}}
        because: JAX says that it cannot squeeze the covariance while a size is unknown.
  cov:
    inputs: {m: {shape: [null, 4]}}
    call: ops.cov(m)
    expect: {shape: [null, null]}
    except:
      - when: {backend: jax, mode: traced}
        expect: {raises: {type: ValueError, match: not supported with shape polymorphism}}
        because: JAX says that it cannot squeeze the covariance while a size is unknown.
  correlate:
    inputs: {v: {shape: [null]}, u: {shape: [null]}}
    call: ops.correlate(v, u, mode="full")
    expect: {shape: [null]}
  cross:
    inputs: {t: {shape: [null, null, 3]}, r: {shape: [null, null, 3]}}
    call: ops.cross(t, r, axis=2)
    expect: {shape: [null, null, 3]}
  diagflat:
    inputs: {v: {shape: [null]}}
    call: ops.diagflat(v, k=1)
    expect: {shape: [null, null]}
  digitize:
    inputs: {x: {shape: [null, null, 4]}, edges: {values: [-0.5, 0, 0.5], dtype: float32, shape: [null]}}
    call: ops.digitize(x, edges)
    expect: {shape: [null, null, 4]}
  dot:
    inputs: {x: {shape: [null, null, 4]}, n: {shape: [4, 3]}}
    call: ops.dot(x, n)
    expect: {shape: [null, null, 3]}
  dstack:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.dstack([x, y])
    expect: {shape: [null, null, 8]}
  hstack:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.hstack([x, y])
    expect: {shape: [null, null, 4]}
  vstack:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.vstack([x, y])
    expect: {shape: [null, null, 4]}
  stack:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.stack([x, y], axis=1)
    expect: {shape: [null, 2, null, 4]}
  dsplit:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.dsplit(x, 2)
    expect: {outputs: [{shape: [null, null, 2]}, {shape: [null, null, 2]}]}
  split:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.split(x, [1, 3], axis=2)
    expect: {outputs: [{shape: [null, null, 1]}, {shape: [null, null, 2]}, {shape: [null, null, 1]}]}
  array_split:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.array_split(x, 3, axis=2)
    expect: {outputs: [{shape: [null, null, 2]}, {shape: [null, null, 1]}, {shape: [null, null, 1]}]}
  einsum:
    inputs: {x: {shape: [null, null, 4]}, n: {shape: [4, 3]}}
    call: ops.einsum("abc,cd->abd", x, n)
    expect: {shape: [null, null, 3]}
  fliplr:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.fliplr(x)
    expect: {shape: [null, null, 4]}
  flipud:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.flipud(x)
    expect: {shape: [null, null, 4]}
  full_like:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.full_like(x, 2.5)
    expect: {shape: [null, null, 4]}
  inner:
    inputs: {x: {shape: [null, null, 4]}, m: {shape: [null, 4]}}
    call: ops.inner(x, m)
    expect: {shape: [null, null, null]}
  isin:
    inputs: {i: {shape: [null], dtype: int32, range: [0, 2]}, ids: {shape: [null], dtype: int32, range: [0, 1]}}
    call: ops.isin(i, ids, invert=True)
    expect: {shape: [null]}
  kron:
    inputs: {m: {shape: [null, 4]}, n: {shape: [4, 3]}}
    call: ops.kron(m, n)
    expect: {shape: [null, 12]}
  matmul:
    inputs: {x: {shape: [null, null, 4]}, n: {shape: [4, 3]}}
    call: ops.matmul(x, n)
    expect: {shape: [null, null, 3]}
  moveaxis:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.moveaxis(x, 0, -1)
    expect: {shape: [null, 4, null]}
  ravel:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.ravel(x)
    expect: {shape: [null]}
  repeat:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.repeat(x, 2, axis=1)
    expect: {shape: [null, null, 4]}
  reshape:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.reshape(x, (-1, 4))
    expect: {shape: [null, 4]}
  roll:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.roll(x, 1, axis=1)
    expect: {shape: [null, null, 4]}
  rot90:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.rot90(x, k=3, axes=(1, 2))
    expect: {shape: [null, 4, null]}
  searchsorted:
    inputs: {v: {shape: [null]}, edges: {values: [-0.5, 0, 0.5], dtype: float32, shape: [null]}}
    call: ops.searchsorted(edges, v, side="right")
    expect: {shape: [null]}
    except:
      - when: {backend: tensorflow, mode: traced}
        expect: {dtype: int64}
        because: Where the length is not known, Keras picks the dtype that holds any position.
  select:
    inputs: {x: {shape: [null, null, 4]}, b: {shape: [null, null, 4], dtype: bool}}
    call: ops.select([b], [x], 0.5)
    expect: {shape: [null, null, 4]}
  swapaxes:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.swapaxes(x, 0, 2)
    expect: {shape: [4, null, null]}
  take:
    inputs: {x: {shape: [null, null, 4]}, i: {shape: [null], dtype: int32, range: [0, 2]}}
    call: ops.take(x, i, axis=2)
    expect: {shape: [null, null, null]}
  take_along_axis:
    inputs: {x: {shape: [null, null, 4]}, rows: {shape: [null, null, 4], dtype: int32, range: [0, 1]}}
    call: ops.take_along_axis(x, rows, axis=1)
    expect: {shape: [null, null, 4]}
  tensordot:
    inputs: {x: {shape: [null, null, 4]}, n: {shape: [4, 3]}}
    call: ops.tensordot(x, n, axes=1)
    expect: {shape: [null, null, 3]}
  tile:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.tile(x, (1, 2, 2))
    expect: {shape: [null, null, 8]}
  transpose:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.transpose(x, (1, 2, 0))
    expect: {shape: [null, 4, null]}
  trapezoid:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.trapezoid(x, dx=0.5, axis=1)
    expect: {shape: [null, 4]}
  tril:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.tril(x, k=1)
    expect: {shape: [null, null, 4]}
  triu:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.triu(x, k=-1)
    expect: {shape: [null, null, 4]}
  unravel_index:
    inputs: {i: {shape: [null], dtype: int32, range: [0, 2]}}
    call: ops.unravel_index(i, (2, 2))
    expect: {outputs: [{shape: [null]}, {shape: [null]}]}
  vander:
    inputs: {v: {shape: [null]}}
    call: ops.vander(v, N=3, increasing=True)
    expect: {shape: [null, 3]}
  vdot:
    inputs: {v: {shape: [null]}, u: {shape: [null]}}
    call: ops.vdot(v, u)
    expect: {shape: []}
  where:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}, b: {shape: [null, null, 4], dtype: bool}}
    call: ops.where(b, x, y)
    expect: {shape: [null, null, 4]}
  squeeze:
    inputs: {one: {shape: [null, 1, null]}}
    call: ops.squeeze(one, axis=1)
    expect: {shape: [null, null]}
  ldexp:
    inputs: {v: {shape: [null]}, i: {shape: [null], dtype: int32, range: [0, 2]}}
    call: ops.ldexp(v, i)
    expect: {shape: [null]}
  bitwise_invert:
    inputs: {i: {shape: [null], dtype: int32, range: [0, 2]}}
    call: ops.bitwise_invert(i)
    expect: {shape: [null]}
  bitwise_not:
    inputs: {i: {shape: [null], dtype: int32, range: [0, 2]}}
    call: ops.bitwise_not(i)
    expect: {shape: [null]}
  norm:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.linalg.norm(x, ord=1, axis=2, keepdims=True)
    expect: {shape: [null, null, 1]}
  unstack:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.unstack(x, axis=2)
    expect: {outputs: [{shape: [null, null]}, {shape: [null, null]}, {shape: [null, null]}, {shape: [null, null]}]}
  top_k:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.top_k(x, 2)
    expect: {outputs: [{shape: [null, null, 2]}, {shape: [null, null, 2]}]}
  in_top_k:
    inputs: {m: {shape: [null, 4]}, ids: {shape: [null], dtype: int32, range: [0, 1]}}
    call: ops.in_top_k(ids, m, 2)
    expect: {shape: [null]}
  cdist:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.cdist(x, y)
    expect: {shape: [null, null, null]}
  fft:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.fft((x, y))
    expect: {outputs: [{shape: [null, null, 4]}, {shape: [null, null, 4]}]}
  rfft:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.rfft(x, fft_length=6)
    expect: {outputs: [{shape: [null, null, 4]}, {shape: [null, null, 4]}]}
  irfft:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.irfft((x, y), fft_length=8)
    expect: {shape: [null, null, 8]}
  cast:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.cast(x, "bool")
    expect: {shape: [null, null, 4]}
  rearrange:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.rearrange(x, "a b (c d) -> a c b d", c=2)
    expect: {shape: [null, 2, null, 2]}
  glu:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.glu(x, axis=2)
    expect: {shape: [null, null, 2]}
  sparsemax:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.sparsemax(x, axis=1)
    expect: {shape: [null, null, 4]}
  threshold:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.threshold(x, 0.25, 3.0)
    expect: {shape: [null, null, 4]}
  one_hot:
    inputs: {i: {shape: [null], dtype: int32, range: [0, 2]}}
    call: ops.one_hot(i, 3, axis=0)
    expect: {shape: [3, null]}
  moments:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.moments(x, [1], keepdims=True)
    expect: {outputs: [{shape: [null, 1, 4]}, {shape: [null, 1, 4]}]}
  normalize:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.normalize(x, axis=1, order=1)
    expect: {shape: [null, null, 4]}
  binary_crossentropy:
    inputs: {m: {shape: [null, 4]}, hot: {shape: [null, 4], range: [0.1, 0.9]}}
    call: ops.binary_crossentropy(hot, m, from_logits=True)
    expect: {shape: [null, 4]}
  categorical_crossentropy:
    inputs: {m: {shape: [null, 4]}, hot: {shape: [null, 4], range: [0.1, 0.9]}}
    call: ops.categorical_crossentropy(hot, m, from_logits=True)
    expect: {shape: [null]}
  sparse_categorical_crossentropy:
    inputs: {m: {shape: [null, 4]}, ids: {shape: [null], dtype: int32, range: [0, 1]}}
    call: ops.sparse_categorical_crossentropy(ids, m, from_logits=True)
    expect: {shape: [null]}
  psnr:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.psnr(x, y, 2.0)
    expect: {shape: []}
  dot_product_attention:
    inputs: {q: {shape: [null, null, 2, 4]}, key: {shape: [null, null, 2, 4]}, value: {shape: [null, null, 2, 4]}}
    call: ops.dot_product_attention(q, key, value, scale=0.7, is_causal=True)
    expect: {shape: [null, null, 2, 4]}
  max_pool:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.max_pool(im, 2, strides=1, padding="same")
    expect: {shape: [2, null, null, 3]}
  average_pool:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.average_pool(im, 2, strides=1, padding="same")
    expect: {shape: [2, null, null, 3]}
  conv:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}}
    call: ops.conv(im, k, strides=2, padding="same")
    expect: {shape: [2, null, null, 2]}
  depthwise_conv:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}}
    call: ops.depthwise_conv(im, k, padding="same", dilation_rate=2)
    expect: {shape: [2, null, null, 6]}
  separable_conv:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}, k: {shape: [2, 2, 3, 2]}, pw: {shape: [1, 1, 6, 2]}}
    call: ops.separable_conv(im, k, pw, strides=2, padding="same")
    expect: {shape: [2, null, null, 2]}
  conv_transpose:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}, kt: {shape: [2, 2, 2, 3]}}
    call: ops.conv_transpose(im, kt, strides=2, output_padding=1)
    expect: {shape: [2, null, null, 2]}
  unfold:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.unfold(im, 2, padding=1, stride=2)
    expect: {shape: [2, null, null]}
  depth_to_space:
    inputs: {deep: {shape: [2, null, null, 8]}}
    call: ops.depth_to_space(deep, 2)
    expect: {shape: [2, null, null, 2]}
  rgb_to_grayscale:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.rgb_to_grayscale(im)
    expect: {shape: [2, null, null, 1]}
  rgb_to_hsv:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.rgb_to_hsv(im)
    expect: {shape: [2, null, null, 3]}
  hsv_to_rgb:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.hsv_to_rgb(im)
    expect: {shape: [2, null, null, 3]}
  resize:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.resize(im, (5, 7), interpolation="nearest")
    expect: {shape: [2, 5, 7, 3]}
  affine_transform:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}, tr: [[1, 0, 0.5, 0, 1, 0.25, 0, 0], [0.9, 0, 0, 0, 0.8, 0, 0, 0]]}
    call: ops.image.affine_transform(im, tr, fill_mode="nearest")
    expect: {shape: [2, null, null, 3]}
  extract_patches:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.extract_patches(im, 2, strides=1, padding="same")
    expect: {shape: [2, null, null, 12]}
  extract_patches_3d:
    inputs: {vol: {shape: [1, null, 4, null, 1]}}
    call: ops.image.extract_patches_3d(vol, 2, strides=1, padding="same")
    expect: {shape: [1, null, 4, null, 8]}
  map_coordinates:
    inputs: {m: {shape: [null, 4]}, pts: {shape: [2, null], range: [0, 1]}}
    call: ops.image.map_coordinates(m, pts, 1, fill_mode="nearest")
    expect: {shape: [null]}
  pad_images:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.pad_images(im, 1, 2, 0, 3)
    expect: {shape: [2, null, null, 3]}
  crop_images:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.crop_images(im, 1, 0, target_height=1, target_width=2)
    expect: {shape: [2, 1, 2, 3]}
  ssim:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}, im2: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.ssim(im, im2, max_val=2.0, filter_size=2)
    expect: {shape: [2]}
  pad:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.pad(x, ((0, 0), (1, 2), (2, 0)))
    expect: {shape: [null, null, 6]}
  diff:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.diff(x, axis=1)
    expect: {shape: [null, null, 4]}
  trace:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.trace(x, axis1=1, axis2=2)
    expect: {shape: [null]}
  slice:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.slice(x, (0, 0, 1), (-1, -1, 2))
    expect: {shape: [null, null, 2]}
    modes: [symbolic]
  average:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.average(x, axis=1)
    expect: {shape: [null, 4]}
  outer:
    inputs: {v: {shape: [null]}, w: {shape: [4], range: [1, 2]}}
    call: ops.outer(v, w)
    expect: {shape: [null, 4]}
  space_to_depth:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.space_to_depth(im, 2)
    expect: {shape: [2, null, null, 12]}
    modes: [symbolic]
  rms_normalization:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.rms_normalization(x)
    expect: {shape: [null, null, 4]}
  layer_normalization:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.layer_normalization(x)
    expect: {shape: [null, null, 4]}
  segment_sum:
    inputs: {m: {shape: [null, 4]}, ids: {shape: [null], dtype: int32, range: [0, 1]}}
    call: ops.segment_sum(m, ids, 2)
    expect: {shape: [2, 4]}
  segment_max:
    inputs: {m: {shape: [null, 4]}, ids: {shape: [null], dtype: int32, range: [0, 1]}}
    call: ops.segment_max(m, ids, 2)
    expect: {shape: [2, 4]}
  segment_min:
    inputs: {m: {shape: [null, 4]}, ids: {shape: [null], dtype: int32, range: [0, 1]}}
    call: ops.segment_min(m, ids, 2)
    expect: {shape: [2, 4]}
  segment_prod:
    inputs: {m: {shape: [null, 4]}, ids: {shape: [null], dtype: int32, range: [0, 1]}}
    call: ops.segment_prod(m, ids, 2)
    expect: {shape: [2, 4]}
  gaussian_blur:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.gaussian_blur(im)
    expect: {shape: [2, null, null, 3]}
  sobel_edges:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.sobel_edges(im)
    expect: {shape: [2, null, null, 3, 2]}
  elastic_transform:
    inputs: {im: {shape: [2, null, null, 3], range: [0, 1]}}
    call: ops.image.elastic_transform(im, seed=1)
    expect: {shape: [2, null, null, 3]}
  sort_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.sort(x, axis=None)
    expect: {shape: [null]}
    modes: [symbolic]
  argsort_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.argsort(x, axis=None)
    expect: {shape: [null]}
    modes: [symbolic]
  cumsum_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.cumsum(x)
    expect: {shape: [null]}
    modes: [symbolic]
  cumprod_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.cumprod(x)
    expect: {shape: [null]}
    modes: [symbolic]
  nancumsum_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nancumsum(x)
    expect: {shape: [null]}
    modes: [symbolic]
  nancumprod_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.nancumprod(x)
    expect: {shape: [null]}
    modes: [symbolic]
  repeat_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.repeat(x, 2)
    expect: {shape: [null]}
    modes: [symbolic]
  append_flattened:
    inputs: {x: {shape: [null, null, 4]}, y: {shape: [null, null, 4]}}
    call: ops.append(x, y)
    expect: {shape: [null]}
    modes: [symbolic]
  argpartition_flattened:
    inputs: {x: {shape: [null, null, 4]}}
    call: ops.argpartition(x, 1, axis=None)
    expect: {shape: [null]}
    modes: [symbolic]
