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
    known: [{rule: symbolic_call_forgets_storage, when: {backend: tensorflow}}]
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
    known:
      - {rule: symbolic_call_forgets_storage, when: {backend: tensorflow}}
      - when: {backend: tensorflow, mode: eager}
        fails: storage
        because: '`IntegerLookup.call` leaves SparseTensor out of the types that it passes on, unlike `StringLookup.call`. So the ids are made dense, and each gap is looked up as the id 0.'
        cause: integer-lookup-densifies-sparse-ids
        severity: serious
        owner: keras
  sparse_integers_counted:
    params: {options: {output_mode: count}}
    call: integers(ids)
    reference: counts
    expect: {storage: dense}
    except: [needs_tensorflow]
    known:
      - when: {backend: tensorflow, mode: eager}
        fails: values
        because: '`IntegerLookup.call` leaves SparseTensor out of the types that it passes on, unlike `StringLookup.call`. So the ids are made dense, and each gap is looked up as the id 0.'
        cause: integer-lookup-densifies-sparse-ids
        severity: serious
        owner: keras
  ragged_integers:
    inputs: {ids: {values: [[7, 9, 0], [0, 0, 0], [5, 7, 7]], dtype: int64, ragged: [2, 0, 3]}}
    call: integers(ids)
    reference: found
    expect: {storage: ragged, dtype: int64}
    known: [{rule: symbolic_call_forgets_storage, when: {backend: tensorflow}}]
  hashing:  # The bins are those of the docstring's example.
    inputs:
      words: {values: [[A, "", B], ["", "", ""], [C, D, E]], dtype: string, sparse: true}
      rows: {values: [[A, B, ""], ["", "", ""], [C, D, E]], dtype: string, ragged: [2, 0, 3]}
    call: (hashing(words), hashing(rows))
    reference: "[np.array([[1, 0, 0], [0, 0, 0], [1, 1, 2]])] * 2"
    expect: {outputs: [{storage: sparse}, {storage: ragged}]}
    known: [{rule: symbolic_call_forgets_storage, when: {backend: tensorflow}}]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "sparse_integers", targets: [tensorflow], modes: [eager, symbolic], of: "storage: output 0", says: "dense"}
  - {case: "sparse_integers_counted", targets: [tensorflow], modes: [eager], of: "values: output 0", says: "int64", at: "0 3", gives: [2, 3]}
  - {case: ["hashing", "ragged_integers", "strings"], targets: [tensorflow], modes: [symbolic], of: "storage: output 0", says: "dense"}
  - {case: ["hashing", "strings"], targets: [tensorflow], modes: [symbolic], of: "storage: output 1", says: "dense"}
