title: StringLookup gives each string's place in its vocabulary, after the mask and the unknown ones
inputs:
  x: {values: [[a, c, z], [b, a, a]], dtype: string, shape: [null, 3]}
params: {options: {}}
layers:
  lookup: layers.StringLookup(vocabulary=["a", "b", "c"], **options)
call: lookup(x)
modes: [eager, symbolic]
except: [needs_tensorflow, reader_needs_tensorflow]
cases:
  indices:
    also: [traced, predict, functional, reload, to_next]
    expect: {values: [[1, 3, 0], [2, 1, 1]], shape: [null, 3], dtype: int64}
  masked:
    inputs: {x: {values: [[a, c, z], [b, a, a]], dtype: string, mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    expect: {values: [[1, 3, 0], [2, 1, 1]]}
  mask_token:
    params: {options: {mask_token: z, num_oov_indices: 2}}
    expect: {values: [[3, 5, 0], [4, 3, 3]]}
  inverted:
    inputs: {x: {values: [[1, 3, 0]], dtype: int32}}
    params: {options: {invert: True, oov_token: "?"}}
    expect: {values: [[a, c, "?"]], dtype: string}
  padded_multi_hot:
    params: {options: {output_mode: multi_hot, max_tokens: 5, pad_to_max_tokens: True}}
    expect: {values: [[1, 1, 0, 1, 0], [0, 1, 1, 0, 0]]}
  tf_idf:
    params: {options: {output_mode: tf_idf, idf_weights: [1.0, 2.0, 6.0]}}
    # An unknown string has the mean weight.
    expect: {values: [[3, 1, 0, 6], [0, 2, 2, 0]]}
