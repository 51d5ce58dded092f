title: CategoryEncoding turns indices into one-hot, multi-hot or count vectors
inputs:
  x: {values: [[0, 3, 3], [1, 2, 0]], dtype: int32, shape: [null, 3]}
params: {output_mode: multi_hot}
layers:
  encode: layers.CategoryEncoding(5, output_mode)
call: encode(x)
reference: np.eye(5)[x].max(1)
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 5], dtype: float32}
  masked:
    inputs: {x: {values: [[0, 3, 3], [1, 2, 0]], dtype: int32, mask: [[true, true, false], [true, false, false]]}}
    masking: drops
  one_hot:
    params: {output_mode: one_hot}
    reference: np.eye(5)[x]
  one_hot_replaces_a_last_axis_of_one:
    inputs: {x: {values: [[4], [1]], dtype: int32}}
    params: {output_mode: one_hot}
  count:
    params: {output_mode: count}
    reference: np.eye(5)[x].sum(1)
  weighted_count:
    inputs: {w: {shape: [2, 3]}}
    params: {output_mode: count}
    call: encode(x, count_weights=w)
    reference: (np.eye(5)[x] * w[..., None]).sum(1)
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  unknown_mode:
    params: {output_mode: int}
    expect: {raises: ValueError}
