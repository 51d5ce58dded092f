title: On TensorFlow, sparse=True or ragged=True changes how a lookup stores its output, and not the values
inputs:
  words: {values: [[b, z, b], [a, b, b]], dtype: string}
  ids: {values: [[7, 9, 7], [5, 7, 7]], dtype: int64}
  lines: {values: [b z b, "", a], dtype: string}
modes: [eager, symbolic]
except: [needs_tensorflow]
expect: {storage: sparse}
cases:
  lookups:
    matrix: {output_mode: [multi_hot, count]}
    layers:
      strings: layers.StringLookup(vocabulary=["a", "b"], output_mode=output_mode, sparse=True)
      integers: layers.IntegerLookup(vocabulary=[5, 7], output_mode=output_mode, sparse=True)
    call: (strings(words), integers(ids))
    reference: '[np.minimum([[1, 0, 2], [0, 1, 2]], 1 if output_mode == "multi_hot" else 3)] * 2'
  tf_idf:
    layers: {strings: 'layers.StringLookup(vocabulary=["[UNK]", "a", "b"], idf_weights=[0.5, 2, 4], output_mode="tf_idf", sparse=True)'}
    call: strings(words)
    expect: {values: [[0.5, 0, 8], [0, 2, 8]]}
  hashing:  # The bins are those of the docstring's example.
    inputs: {words: {values: [[A, B, C], [D, E, E]], dtype: string}}
    layers: {hashing: 'layers.Hashing(3, output_mode="count", sparse=True)'}
    call: hashing(words)
    expect: {values: [[1, 2, 0], [0, 1, 2]]}
  crossing:  # And so are these.
    inputs: {words: {values: [A, B, A, B, A], dtype: string}, ids: {values: [101, 101, 101, 102, 102], dtype: int64}}
    layers: {crossing: 'layers.HashedCrossing(5, output_mode="one_hot", sparse=True)'}
    call: crossing((words, ids))
    reference: np.eye(5)[[1, 4, 1, 1, 3]]
  text_counted:
    layers: {text: 'layers.TextVectorization(vocabulary=["a", "b"], output_mode="count", sparse=True)'}
    call: text(lines)
    expect: {values: [[1, 0, 2], [0, 0, 0], [0, 1, 0]]}
  text_ragged:
    layers: {text: 'layers.TextVectorization(vocabulary=["a", "b"], ragged=True)'}
    call: text(lines)
    expect: {storage: ragged, shape: [3, null], values: [[3, 1, 3], [0, 0, 0], [2, 0, 0]]}
  text_ragged_and_cut:
    layers: {text: 'layers.TextVectorization(vocabulary=["a", "b"], ragged=True, output_sequence_length=2)'}
    call: text(lines)
    modes: [eager]
    expect: {storage: ragged, values: [[3, 1], [0, 0], [2, 0]]}
