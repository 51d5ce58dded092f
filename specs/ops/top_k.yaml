title: top_k gives the k largest values of the last axis, and their positions
inputs:
  x: {values: [[3, 9, 1, 7], [8, 2, 6, 4]], shape: [null, 4]}
call: ops.top_k(x, 2)
expect:
  outputs:
    - {values: [[9, 7], [8, 6]], shape: [null, 2], dtype: float32}
    - {values: [[1, 3], [0, 2]], shape: [null, 2], dtype: int32}
known:
  - when: {backend: [torch, numpy], mode: [eager, traced, jit]}
    fails: dtype
    match: int64
    because: The indices come straight from the framework as int64, though the symbolic call promises int32.
