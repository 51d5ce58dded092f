title: top_k gives the k largest values of the last axis, and their positions
inputs:
  x: {values: [[3, 9, 1, 7], [8, 2, 6, 4]], shape: [null, 4]}
call: ops.top_k(x, 3)
reference: (-np.sort(-x)[..., :3], np.argsort(-x, kind="stable")[..., :3])
cases:
  main:
    expect:
      outputs: [{shape: [null, 3], dtype: float32}, {shape: [null, 3], dtype: int32}]
      grad: {x: [[1, 1, 0, 1], [1, 0, 1, 1]]}
  ties_keep_their_order:
    inputs: {x: [[2, inf, 2, 2, -inf], [0, 0, 0, 0, 0]]}
    call: ops.cast(ops.top_k(x, 3)[1], "int32")
    expect: {values: [[1, 0, 2], [0, 1, 2]]}
  unsorted_and_unstable:
    call: ops.sort(ops.top_k(x, 2, sorted=False, is_stable=False)[0])
    reference: np.sort(x)[:, 2:]
    modes: [eager, symbolic]
  nan_is_kept:
    inputs: {x: [1, nan, 3]}
    call: ops.top_k(x, 3)[0]
    modes: [eager]
    reference: null
    expect: {holds: "np.array_equal(np.sort(result), [1, 3, nan], equal_nan=True)"}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, uint8]}
    inputs: {x: {values: [[3, 9, 0, 7], [8, 2, 6, 4]]}}
    call: ops.top_k(x, 3)[0]
    modes: [eager, symbolic]
    expect: {values: [[9, 7, 3], [8, 6, 4]], dtype: dtype}
