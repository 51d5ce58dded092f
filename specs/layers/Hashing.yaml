title: Hashing sends each value to a fixed bin, as in the examples of its documentation
inputs:
  x: {values: [[A], [B], [C], [D], [E]], dtype: string, shape: [null, 1]}
params: {options: {}}
layers:
  hashing: layers.Hashing(3, **options)
call: hashing(x)
modes: [eager, symbolic]
except: [needs_tensorflow, reader_needs_tensorflow]
cases:
  farmhash:
    also: [functional, reload, to_next]
    expect: {values: [[1], [0], [1], [1], [2]], shape: [null, 1], dtype: int64}
  mask_value:
    inputs: {x: {values: [[A], [B], [""], [C], [D]], dtype: string}}
    params: {options: {mask_value: ""}}
    expect: {values: [[1], [1], [0], [2], [2]]}
  salt:
    params: {options: {salt: [133, 137]}}
    expect: {values: [[1], [2], [1], [0], [2]]}
  one_hot:
    params: {options: {output_mode: one_hot}}
    reference: np.eye(3)[[1, 0, 1, 1, 2]]
  integers:
    inputs: {x: {shape: [2, 3], dtype: int32, mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    expect: {shape: [2, 3], range: [0, 2]}
