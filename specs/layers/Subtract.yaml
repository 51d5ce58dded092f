title: Subtract takes its second input from its first
inputs:
  a: {shape: [null, 3, 4]}
  b: {shape: [null, 3, 4]}
layers:
  merge: layers.Subtract()
call: merge([a, b])
reference: a - b
modes: [eager, symbolic]
cases:
  # A step is masked in the output only if it is masked in every input.
  masked:
    inputs:
      a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}
      b: {shape: [null, 3, 4], mask: [[true, false, false], [false, true, false]]}
    masking: passes
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next]
    expect: {shape: [null, 3, 4], dtype: float32, mask: a_mask | b_mask}
  one_input_unmasked:
    inputs: {a: {shape: [null, 3, 4], mask: [[true, true, false], [true, false, false]]}}
    masking: drops
  function:
    call: layers.subtract([a, b])
  gradient:
    modes: [grad]
    expect: {grad: {a: numeric, b: numeric}}
  broadcasts:
    inputs: {b: {shape: [null, 1, 4]}}
  lower_rank_gains_axes_after_the_batch:
    inputs: {b: {shape: [null, 4]}}
    reference: a - b[:, None]
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_and_infinities:
    inputs: {a: [[nan, 1, inf, inf, 0]], b: [[1, nan, -inf, 2, inf]]}
  shapes_must_agree:
    inputs: {b: {shape: [null, 3, 5]}}
    expect: {raises: ValueError}
  takes_exactly_two:
    call: merge([a, b, a])
    expect: {raises: ValueError}
  function_with_nan:
    inputs: {a: [[nan, 2], [3, 4]], b: [[5, -6], [7, 8]]}
    call: layers.subtract([a, b])
    modes: [eager, symbolic]
    reference: a - b
    expect: {dtype: float32}
