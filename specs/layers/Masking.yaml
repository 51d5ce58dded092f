title: Masking masks and zeroes the steps whose features all equal the mask value
inputs:
  x: {values: [[[1, 2, 3, 4], [7, 7, 7, 7], [7, 7, 0, 7]], [[7, 7, 7, 7], [0, 0, 0, 0], [5, 7, 6, 8]]], shape: [null, 3, 4]}
params: {value: 7}
layers:
  hide: layers.Masking(value)
call: hide(x)
reference: np.where((x == value).all(-1, keepdims=True), 0, x)
expect: {mask: (x != value).any(-1)}
masking: makes
modes: [eager, symbolic]
cases:
  everywhere:
    modes: [eager, symbolic, traced, jit, predict, predict_jit, predict_batches, functional, reload, to_next, grad]
    expect: {shape: [null, 3, 4], dtype: float32, grad: {x: "(x != value).any(-1, keepdims=True) * np.ones(4)"}}
  zero_by_default:
    params: {value: 0}
    layers: {hide: layers.Masking()}
  only_the_last_axis_is_reduced:
    inputs: {x: [[[[7, 7], [1, 7], [7, 7]]]]}
  mixed_precision:
    config: {dtype_policy: mixed_float16}
    expect: {dtype: float16}
  nan_is_not_the_mask_value:
    inputs: {x: [[[7, nan], [7, 7], [inf, 7]]]}
