title: HashedCrossing sends each pair of features to a fixed bin, as in its documentation
inputs:
  a: {values: [A, B, A, B, A], dtype: string, shape: [null]}
  b: {values: [101, 101, 101, 102, 102], dtype: int32, shape: [null]}
params: {options: {}}
layers:
  cross: layers.HashedCrossing(5, **options)
call: cross((a, b))
modes: [eager, symbolic]
except: [needs_tensorflow, reader_needs_tensorflow]
cases:
  indices:
    also: [functional, reload, to_next]
    expect: {values: [1, 4, 1, 1, 3], shape: [null], dtype: int64}
  one_hot:
    params: {options: {output_mode: one_hot}}
    reference: np.eye(5)[[1, 4, 1, 1, 3]]
  masked:
    inputs: {b: {values: [101, 101, 101, 102, 102], dtype: int32, shape: [null], mask: [true, true, true, true, false]}}
    masking: drops
    expect: {values: [1, 4, 1, 1, 3]}
