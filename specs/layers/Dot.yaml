title: Dot contracts one axis of each of two inputs, sample by sample
inputs:
  a: {shape: [null, 3, 4]}
  b: {shape: [null, 5, 3]}
params: {axes: (1, 2), normalize: False}
layers:
  dot: layers.Dot(axes, normalize)
call: dot([a, b])
reference: a.mT @ b.mT
modes: [eager, symbolic]
cases:
  everywhere:
    inputs: {a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 4, 5], dtype: float32, grad: {a: numeric, b: numeric}}
  negative_axes:
    params: {axes: (-2, -1)}
  cosine:
    params: {normalize: True}
    reference: (a / np.linalg.norm(a, axis=1, keepdims=True)).mT @ (b / np.linalg.norm(b, axis=2, keepdims=True)).mT
  vectors_keep_an_axis:
    inputs: {a: [[1, 2, 3], [nan, 0, 1]], b: [[4, 5, 6], [0, 1, 1]]}
    params: {axes: 1}
    expect: {values: [[32], [nan]]}
  function:
    inputs: {b: {shape: [null, 5, 4]}}
    call: layers.dot([a, b])
    reference: a @ b.mT
  function_with_arguments:
    call: layers.dot([a, b], axes=(1, 2), normalize=True)
    reference: (a / np.linalg.norm(a, axis=1, keepdims=True)).mT @ (b / np.linalg.norm(b, axis=2, keepdims=True)).mT
  higher_ranks:
    inputs: {a: {shape: [null, 6, 3, 4]}}
    params: {axes: 2}
    reference: np.einsum("nikj,nlk->nijl", a, b)
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  sizes_must_agree:
    params: {axes: 1}
    expect: {raises: ValueError}
  function_with_nan:
    inputs: {a: [[nan, 2], [3, 4]], b: [[5, -6], [7, 8]]}
    call: layers.dot([a, b], axes=1)
    modes: [eager, symbolic]
    reference: (a * b).sum(1, keepdims=True)
    expect: {dtype: float32}
