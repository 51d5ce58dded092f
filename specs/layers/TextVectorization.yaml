title: TextVectorization standardizes and splits each text, then looks its tokens up
inputs:
  x: {values: ["A b, z!", b b], dtype: string, shape: [null]}
params: {options: {}}
layers:
  vectorize: layers.TextVectorization(vocabulary=["a", "b", "b b"], **options)
call: vectorize(x)
modes: [eager, symbolic]
except: [needs_tensorflow, reader_needs_tensorflow]
cases:
  indices:
    params: {options: {output_sequence_length: 4}}
    also: [traced, predict, functional, reload, to_next]
    expect: {values: [[2, 3, 1, 0], [3, 3, 0, 0]], shape: [null, 4], dtype: int64}
  masked:
    inputs: {x: {values: ["A b, z!", b b], dtype: string, shape: [null], mask: [true, false]}}
    masking: drops
    expect: {values: [[2, 3, 1], [3, 3, 0]]}
  raw_characters:
    inputs: {x: {values: [Ab, a], dtype: string, shape: [null]}}
    params: {options: {standardize: None, split: character}}
    expect: {values: [[1, 3], [2, 0]]}
  padded_counts_of_bigrams:
    params: {options: {ngrams: 2, output_mode: count, max_tokens: 5, pad_to_max_tokens: True}}
    expect: {values: [[3, 1, 1, 0, 0], [0, 0, 2, 1, 0]]}
  tf_idf:
    params: {options: {output_mode: tf_idf, idf_weights: [1.0, 2.0, 6.0]}}
    # An unknown token has the mean weight.
    expect: {values: [[3, 1, 2, 0], [0, 0, 4, 0]]}
