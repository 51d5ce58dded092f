title: IntegerLookup gives each value's place in its vocabulary, after the mask and the unknown ones
inputs:
  x: {values: [[12, 42, 7], [36, 12, 12]], dtype: int32, shape: [null, 3]}
params: {options: {}}
layers:
  lookup: layers.IntegerLookup(vocabulary=[12, 36, 42], **options)
call: lookup(x)
modes: [eager, symbolic]
except: [needs_tensorflow, reader_needs_tensorflow]
cases:
  indices:
    also: [traced, predict, predict_batches, functional, reload, to_next]
    expect: {values: [[1, 3, 0], [2, 1, 1]], shape: [null, 3], dtype: int64}
  masked:
    inputs: {x: {values: [[12, 42, 7], [36, 12, 12]], dtype: int32, mask: [[true, true, false], [true, false, false]]}}
    masking: drops
    expect: {values: [[1, 3, 0], [2, 1, 1]]}
  mask_token_and_two_unknown_bins:
    inputs: {x: {values: [[0, 12, 7, 8]], dtype: int32}}
    params: {options: {mask_token: 0, num_oov_indices: 2}}
    expect: {values: [[0, 3, 2, 1]]}
  inverted:
    inputs: {x: {values: [[1, 3, 0]], dtype: int32}}
    params: {options: {invert: True, oov_token: -5}}
    expect: {values: [[12, 42, -5]]}
  padded_counts:
    params: {options: {output_mode: count, max_tokens: 5, pad_to_max_tokens: True}}
    expect: {values: [[1, 1, 0, 1, 0], [0, 2, 1, 0, 0]]}
  tf_idf:
    params: {options: {output_mode: tf_idf, idf_weights: [1.0, 2.0, 6.0]}}
    # An unknown value has the mean weight.
    expect: {values: [[3, 1, 0, 6], [0, 2, 2, 0]]}
