title: Concatenate joins its inputs, and their masks, along an axis
inputs:
  a: {shape: [null, 3, 4]}
  b: {shape: [null, 3, 5]}
params: {axis: -1}
layers:
  join: layers.Concatenate(axis)
call: join([a, b])
reference: np.concatenate([a, b], axis)
modes: [eager, symbolic]
cases:
  along_time:
    inputs:
      a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
      b: {shape: [null, 5, 4], mask: [[true, false, true, true, false], [true, true, true, false, true]]}
    params: {axis: 1}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect:
      shape: [null, 8, 4]
      dtype: float32
      mask: np.hstack([a_mask, b_mask])
      grad: {a: numeric, b: numeric}
  along_features:
    inputs:
      a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
      b: {shape: [null, 3, 5], mask: [[true, false, false], [false, true, false]]}
    masking: passes
    expect: {shape: [null, 3, 9], mask: a_mask | b_mask}
  an_unmasked_input_is_all_kept:
    inputs: {a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}, b: {shape: [null, 5, 4]}}
    params: {axis: -2}
    expect: {mask: "np.hstack([a_mask, np.ones((2, 5), bool)])"}
  function:
    call: layers.concatenate([a, a, a], axis=1)
    reference: np.concatenate([a, a, a], 1)
  unknown_and_empty_widths:
    inputs: {a: {shape: [null, 3, null]}, b: {shape: [null, 3, 0]}}
    expect: {shape: [null, 3, null]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_and_infinities:
    inputs: {a: [[nan, 1]], b: [[inf, -inf, 0]]}
  other_axes_must_agree:
    params: {axis: 1}
    expect: {raises: ValueError}
  function_with_nan:
    inputs: {a: [[nan, 2], [3, 4]], b: [[5, -6], [7, 8]]}
    call: layers.concatenate([a, b])
    modes: [eager, symbolic]
    reference: np.concatenate([a, b], -1)
    expect: {dtype: float32}
