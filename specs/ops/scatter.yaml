title: scatter writes values at the given positions of a tensor of zeros
inputs:
  at: {values: [[2, 0], [0, 3]], shape: [null, 2], dtype: int32}
  x: {shape: [null]}
call: ops.scatter(at, x, (3, 4))
reference: np.array([[0, 0, 0, x[1]], [0, 0, 0, 0], [x[0], 0, 0, 0]])
cases:
  main:
    expect: {shape: [3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  rows_with_nan:
    inputs: {at: {values: [[2], [0]], dtype: int32}, x: [[nan, 1], [inf, -inf]]}
    call: ops.scatter(at, x, (3, 2))
    expect: {values: [[inf, -inf], [0, 0], [nan, 1]]}
  # The docstring says both "set" and "equivalent to scatter_update", but every backend adds.
  repeated_position:
    inputs: {at: {values: [[1], [1]], dtype: int32}, x: [2, 3]}
    call: ops.scatter(at, x, (3,))
    reference: null
    modes: [eager]
    compare: [values]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
