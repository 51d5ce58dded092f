title: count_nonzero counts the elements that are not zero
inputs:
  x: {values: [[[0, 1, 2, 0], [3, 0, 1, 0], [-1, 0, 4, 0]], [[0, 0, 0, 5], [1, 1, 0, 2], [0, 0, 0, 3]]], shape: [null, 3, 4]}
params: {args: {}}
call: ops.count_nonzero(x, **args)
reference: np.count_nonzero(x, **args)
expect: {dtype: int32}
cases:
  axes:
    matrix:
      args: [{}, {axis: (0, -1)}]
  unknown_batch:
    params: {args: {axis: -2}}
    expect: {shape: [null, 4]}
    known:
      - when: {backend: torch, mode: [eager, traced, jit]}
        fails: shape
        because: The backend transposes the counts, so any result with two or more axes comes out reversed.
        cause: torch-count-nonzero-transposes
        severity: serious
        owner: keras
  matrix:
    inputs: {x: [[0, 1, 2], [3, 0, 4]]}
    params: {args: {axis: -2}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: int32}
  nan_counts:
    inputs: {x: [[nan, -0.0, 0], [inf, -inf, 0.25]]}
    params: {args: {axis: 1}}
  empty:
    inputs: {x: {shape: [0, 3]}}
    params: {args: {axis: 0}}
    modes: [eager, symbolic]
  axis_out_of_range:
    params: {args: {axis: 3}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "out of bounds|out of range|Invalid reduction dimension"}}
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "unknown_batch", targets: [torch], modes: [eager, jit], of: "shape: output 0", says: "int32 [4, 2]", gives: [2, 1, 1, 1, 3, 0, 0, 3]}
  - {case: "unknown_batch", targets: [torch], modes: [traced], of: "shape: output 0", says: "int32 [4, null]"}
