title: diag reads a diagonal of a matrix, or builds a matrix around a vector
inputs:
  x: {shape: [3, 5]}
params: {args: {k: -1}}
call: ops.diag(x, **args)
reference: np.diag(x, **args)
cases:
  main:
    expect: {shape: [2], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  builds_with_nan_only_on_the_diagonal:
    inputs: {x: [nan, inf, 3]}
    params: {args: {k: 2}}
  offsets:
    matrix: {args: [{}, {k: 1}, {k: 3}]}
    modes: [eager, symbolic]
  offset_beyond_the_matrix:
    params: {args: {k: 6}}
    modes: [eager, symbolic]
  unknown_length:
    inputs: {x: {shape: [null]}}
    modes: [eager, symbolic]
    expect: {shape: [null, null]}
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  three_axes:
    inputs: {x: {shape: [2, 3, 4]}}
    modes: [eager, symbolic]
    expect: {raises: {type: Exception, match: "(?i)1-?d? or 2-?d"}}
