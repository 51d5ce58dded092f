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
    known:
      - when: {backend: jax, mode: eager, dtype: bool}
        fails: raises
        match: does not accept dtype bool
        because: The values are added to zeros, and JAX's scatter cannot add booleans.
        cause: jax-scatter-refuses-booleans
        severity: edge
        owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "dtypes[dtype=bool]", targets: [jax], modes: [eager], of: "raises", says: "TypeError: add does not accept dtype bool at position 0. Accepted dtypes at position 0 are subtypes of integer, floating, complexfloating."}
