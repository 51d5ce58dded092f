title: rot90 turns a tensor from the first of two axes towards the second
since: "3.9"
inputs:
  x: {shape: [null, 3, 4]}
params: {args: {k: 3, axes: (1, 2)}}
call: ops.rot90(x, **args)
reference: np.rot90(x, **args)
cases:
  main:
    expect: {shape: [null, 4, 3], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  one_turn_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {args: {}}
  turns:
    matrix: {k: [0, 1, 2, -1, 5]}
    inputs: {x: {shape: [3, 4]}}
    call: ops.rot90(x, k)
    reference: np.rot90(x, k)
    modes: [eager, symbolic]
  planes:
    matrix: {axes: [(2, 0), (-1, -2), (0, 1)]}
    inputs: {x: {shape: [2, 3, 4]}}
    call: ops.rot90(x, axes=axes)
    reference: np.rot90(x, axes=axes)
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  vector:
    inputs: {x: [1, 2]}
    params: {args: {}}
    modes: [eager, symbolic]
    expect: {raises: {type: ValueError, match: at least 2 dimensions}}
