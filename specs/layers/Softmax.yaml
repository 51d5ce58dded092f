title: Softmax normalizes exponentials along its axes, over the positions that are not masked
inputs:
  x: {shape: [null, 3, 4]}
params: {axis: -1}
layers:
  softmax: layers.Softmax(axis)
call: softmax(x)
reference: scipy.special.softmax(x, axis)
modes: [eager, symbolic]
cases:
  masked:
    inputs: {x: {shape: [null, 5], mask: [[true, false, true, true, false], [true, true, true, false, true]]}}
    reference: scipy.special.softmax(np.where(x_mask, x, -inf), -1)
    masking: [consumes, passes]
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, nested, nested_jit]
    expect: {shape: [null, 5], dtype: float32}
  mask_broadcasts_and_gives_zeros:
    inputs: {keep: [true, false, true, true]}
    call: softmax(x, mask=keep)
    reference: scipy.special.softmax(np.where(keep, x, -inf), -1)
  axes:
    matrix: {axis: [1, (-2,), (1, 2)]}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  large_infinite_and_nan:
    inputs: {x: [[1000, 999, -1000], [-inf, 0, 1], [nan, 1, 2]]}
  mask_must_broadcast:
    inputs: {keep: [true, false, true]}
    call: softmax(x, mask=keep)
    modes: [eager]
    expect: {raises: ValueError}
