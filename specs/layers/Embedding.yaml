title: Embedding looks up rows, and masks index 0 on request
inputs:
  x: {values: [[2, 0, 1]], dtype: int32, shape: [null, 3]}
layers:
  embed:
    make: layers.Embedding(3, 2, mask_zero=mask_zero)
    weights: [[[1, 2], [3, 4], [5, 6]]]
call: embed(x)
expect:
  values: [[[5, 6], [1, 2], [3, 4]]]
cases:
  unmasked:
    params: {mask_zero: False}
    expect: {mask: null}
  masked:
    params: {mask_zero: True}
    expect: {mask: [[true, false, true]]}
