title: pad_sequences pads and cuts each sequence to one length, at the end that it is told
params: {rows: [[1], [2, 3, 4], []]}
modes: [eager]
cases:
  default:
    call: keras.utils.pad_sequences(rows)
    expect: {values: [[0, 0, 1], [2, 3, 4], [0, 0, 0]], dtype: int32}
  at_the_start:
    call: keras.utils.pad_sequences(rows, maxlen=2, value=-1)
    expect: {values: [[-1, 1], [3, 4], [-1, -1]]}
  at_the_end:
    call: keras.utils.pad_sequences(rows, maxlen=2, padding="post", truncating="post", dtype="float32", value=0.5)
    expect: {values: [[1, 0.5], [2, 3], [0.5, 0.5]], dtype: float32}
  vectors:
    call: keras.utils.pad_sequences([[], [[1, 2]], [[3, 4], [5, 6]]])
    expect: {values: [[[0, 0], [0, 0]], [[0, 0], [1, 2]], [[3, 4], [5, 6]]]}
  words:
    call: str(keras.utils.pad_sequences([["to"], ["be", "it"]], dtype="U2", value="-").tolist())
    reference: str([["-", "to"], ["be", "it"]])
  refused:
    matrix: {options: [{padding: both}, {truncating: both}, {value: pad}]}
    call: keras.utils.pad_sequences(rows, **options)
    expect: {raises: ValueError}
  not_sequences:
    matrix: {given: [1, [1, 2], [[[1]], [[1, 2]]]]}
    call: keras.utils.pad_sequences(given)
    expect: {raises: ValueError}
