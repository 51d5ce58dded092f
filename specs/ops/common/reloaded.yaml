title: An op in a functional model keeps each of its arguments when the model is saved and loaded
modes: [reload]
cases:
  quantile:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.quantile(x, 0.3, axis=1, method="higher", keepdims=True)
    reference: np.quantile(x, 0.3, axis=1, method="higher", keepdims=True)
  count_nonzero:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.count_nonzero(x, axis=1)
    reference: np.count_nonzero(x, axis=1)
  column_stack:
    inputs: {m: {shape: [3, 4]}, p: {shape: [3, 4], range: [0.1, 0.9]}}
    call: ops.column_stack([m, p])
    reference: np.column_stack([m, p])
  cov:
    inputs: {m: {shape: [3, 4]}}
    call: ops.cov(m)
    reference: np.cov(m)
  cross:
    inputs: {t: {shape: [2, 3, 3]}, r: {shape: [2, 3, 3]}}
    call: ops.cross(t, r, axis=2)
    reference: np.cross(t, r, axis=2)
  diagonal:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.diagonal(x, offset=1, axis1=1, axis2=2)
    reference: np.diagonal(x, offset=1, axis1=1, axis2=2)
  histogram:
    inputs: {v: {shape: [4]}}
    call: ops.histogram(v, bins=3, range=(-1, 1))
    reference: np.histogram(v, bins=3, range=(-1, 1))
  meshgrid:
    inputs: {v: {shape: [4]}, edges: [-0.5, 0, 0.5]}
    call: ops.meshgrid(v, edges, indexing="ij")
    reference: np.meshgrid(v, edges, indexing="ij")
  rot90:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rot90(x, k=3, axes=(1, 2))
    reference: np.rot90(x, k=3, axes=(1, 2))
  matrix_power:
    inputs: {s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.matrix_power(s, 3)
    reference: np.linalg.matrix_power(s, 3)
  norm:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.linalg.norm(x, ord=1, axis=2, keepdims=True)
    reference: np.linalg.norm(x, ord=1, axis=2, keepdims=True)
  lstsq:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.linalg.lstsq(s, m, rcond=0.5)
    reference: np.linalg.lstsq(s, m, rcond=0.5)[0]
  top_k:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.top_k(x, 2)
    reference: (-np.sort(-x)[..., :2], np.argsort(-x)[..., :2])
  irfft:
    inputs: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}}
    call: ops.irfft((x, y), fft_length=8)
    reference: np.fft.irfft(x + 1j * y, 8)
  istft:
    inputs: {re: {shape: [2, 4, 5]}, imag: {shape: [2, 4, 5]}}
    call: ops.istft((re, imag), 8, 2, 8, length=10, window="hamming", center=False)
    reference: ref.spectral.istft((re, imag), 8, 2, 8, length=10, window="hamming", center=False)
  scatter_update:
    inputs: {m: {shape: [3, 4]}, spots: {values: [[0, 1], [2, 3]], dtype: int32}, pair: {shape: [2]}}
    call: ops.scatter_update(m, spots, pair, reduction="add")
    reference: m + np.array([[0, pair[0], 0, 0], [0, 0, 0, 0], [0, 0, 0, pair[1]]])
  slice_update:
    inputs: {m: {shape: [3, 4]}, s: [[4, 1, 0.5], [1, 3, 0.25], [0.5, 0.25, 2]]}
    call: ops.slice_update(m, (0, 1), s)
    reference: np.hstack([m[:, :1], s])
  rearrange:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rearrange(x, "a b (c d) -> a c b d", c=2)
    reference: x.reshape(len(x), -1, 2, 2).swapaxes(1, 2)
  sparsemax:
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.sparsemax(x, axis=1)
    reference: ref.unary.sparsemax(x, 1)
  batch_normalization:
    inputs: {x: {shape: [2, 3, 4]}, v: {shape: [4]}, u: {shape: [4]}, w: {shape: [4], range: [1, 2]}}
    call: ops.batch_normalization(x, v, w, 2, offset=u, epsilon=0.5)
    reference: (x - v) / np.sqrt(w + 0.5) + u
  adaptive_max_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.adaptive_max_pool(im, (2, 3))
    reference: ref.pooling.adaptive_pool(np.max, im, (2, 3))
  adaptive_average_pool:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}}
    call: ops.adaptive_average_pool(im, (2, 3))
    reference: ref.pooling.adaptive_pool(np.mean, im, (2, 3))
  conv_transpose:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, kt: {shape: [2, 2, 2, 3]}}
    call: ops.conv_transpose(im, kt, strides=2, output_padding=1)
    reference: ref.conv.conv_transpose(im, kt, strides=2, output_padding=1)
  affine_transform:
    inputs: {im: {shape: [2, 4, 6, 3], range: [0, 1]}, tr: [[1, 0, 0.5, 0, 1, 0.25, 0, 0], [0.9, 0, 0, 0, 0.8, 0, 0, 0]]}
    call: ops.image.affine_transform(im, tr, fill_mode="nearest")
    reference: ref.image.warp(im, tr, fill_mode="nearest")
  prod_dtype:
    inputs: {x: [1, 2, 3]}
    call: ops.prod(x, dtype="int16")
    reference: np.prod(x)
    expect: {dtype: int16}
  max_initial:
    inputs: {x: {shape: [2, 3]}}
    call: ops.max(x, axis=0, initial=0.1)
    reference: np.max(x, axis=0, initial=0.1)
  get_item:
    inputs: {x: {shape: [2, 3, 4]}}
    call: x[:, 1:, ::2]
    reference: x[:, 1:, ::2]
  get_item_with_ellipsis:
    inputs: {x: {shape: [2, 3, 4]}}
    call: x[..., None, 1]
    reference: x[..., None, 1]
  vectorized_map:
    inputs: {x: {shape: [2, 3]}}
    call: ops.vectorized_map(ops.square, x)
    reference: x * x
