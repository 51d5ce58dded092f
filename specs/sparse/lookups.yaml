title: Lookups and hashing map the values that a sparse or ragged input stores, and keep its storage
inputs:
  # Only TensorFlow has sparse strings, so a case that takes them takes the ragged ones too.
  words: {values: [[b, "", z], ["", "", ""], [a, b, b]], dtype: string, sparse: true}
  rows: {values: [[b, z, ""], ["", "", ""], [a, b, b]], dtype: string, ragged: [2, 0, 3]}
  ids: {values: [[7, 0, 9], [0, 0, 0], [5, 7, 7]], dtype: int64, sparse: true}
params: {options: {}}
layers:
  strings: layers.StringLookup(vocabulary=["a", "b"], **options)
  integers: layers.IntegerLookup(vocabulary=[5, 7], **options)
  hashing: layers.Hashing(3)
define:
  found: np.array([[2, 0, 0], [0, 0, 0], [1, 2, 2]])
  counts: np.array([[1, 0, 1], [0, 0, 0], [0, 1, 2]])
modes: [eager, symbolic]
cases:
  strings:
    call: (strings(words), strings(rows))
    reference: (found, found)
    expect: {dtype: int64, outputs: [{storage: sparse}, {storage: ragged}]}
  strings_counted:
    params: {options: {output_mode: count}}
    call: (strings(words), strings(rows))
    reference: (counts, counts)
    expect: {storage: dense}
  sparse_integers:
    call: integers(ids)
    reference: found
    expect: {storage: sparse, dtype: int64}
    except: [needs_tensorflow]
  sparse_integers_counted:
    params: {options: {output_mode: count}}
    call: integers(ids)
    reference: counts
    expect: {storage: dense}
    except: [needs_tensorflow]
  ragged_integers:
    inputs: {ids: {values: [[7, 9, 0], [0, 0, 0], [5, 7, 7]], dtype: int64, ragged: [2, 0, 3]}}
    call: integers(ids)
    reference: found
    expect: {storage: ragged, dtype: int64}
  hashing:  # The bins are those of the docstring's example.
    inputs:
      words: {values: [[A, "", B], ["", "", ""], [C, D, E]], dtype: string, sparse: true}
      rows: {values: [[A, B, ""], ["", "", ""], [C, D, E]], dtype: string, ragged: [2, 0, 3]}
    call: (hashing(words), hashing(rows))
    reference: "[np.array([[1, 0, 0], [0, 0, 0], [1, 1, 2]])] * 2"
    expect: {outputs: [{storage: sparse}, {storage: ragged}]}
