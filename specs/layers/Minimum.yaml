title: Minimum takes the smallest of those of its inputs that are not masked
inputs:
  a: {shape: [null, 3, 4]}
  b: {shape: [null, 3, 4]}
layers:
  merge: layers.Minimum()
call: merge([a, b])
reference: np.minimum(a, b)
modes: [eager, symbolic]
cases:
  # A step is masked in the output only if it is masked in every input.
  masked:
    inputs:
      a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
      b: {shape: [null, 3, 4], mask: [[true, false, false], [false, true, false]]}
    reference: np.minimum(np.where(a_mask[..., None], a, inf), np.where(b_mask[..., None], b, inf))
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 3, 4], dtype: float32, mask: a_mask | b_mask}
  one_input_unmasked:
    inputs: {a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    reference: np.where(a_mask[..., None], np.minimum(a, b), b)
    masking: [consumes, drops]
  function:
    inputs: {c: {shape: [null, 3, 4]}}
    call: layers.minimum([a, b, c])
    reference: np.min([a, b, c], 0)
  gradient:
    modes: [grad]
    expect: {grad: {a: numeric, b: numeric}}
  broadcasts:
    inputs: {b: {shape: [null, 1, 4]}}
  lower_rank_gains_axes_after_the_batch:
    inputs: {b: {shape: [null, 4]}}
    reference: np.minimum(a, b[:, None])
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_and_infinities:
    inputs: {a: [[nan, 1, inf, inf, 0]], b: [[1, nan, -inf, 2, inf]]}
  shapes_must_agree:
    inputs: {b: {shape: [null, 3, 5]}}
    expect: {raises: ValueError}
  function_with_nan:
    inputs: {a: [[nan, 2], [3, 4]], b: [[5, -6], [7, 8]]}
    call: layers.minimum([a, b])
    modes: [eager, symbolic]
    reference: np.minimum(a, b)
    expect: {dtype: float32}
