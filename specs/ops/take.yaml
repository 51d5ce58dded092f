title: take gathers the slices at the given positions of an axis
inputs:
  x: {shape: [null, 5, 4]}
  at: {values: [[4, 0, -2]], dtype: int32}
params: {args: {axis: -2}}
call: ops.take(x, at, **args)
reference: np.take(x, at, **args)
cases:
  main:
    expect: {shape: [null, 1, 3, 4], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  flattened_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    params: {args: {}}
  flattened:
    inputs: {at: {values: [27, 3], dtype: int32}}
    params: {args: {}}
    modes: [eager, symbolic]
  rows_of_a_table:
    inputs: {x: {shape: [5, 4]}, at: {values: [[1, -1, 1], [0, 3, 1]], dtype: int32}}
    params: {args: {axis: 0}}
    expect: {grad: {x: numeric}}
  scalar_position:
    inputs: {at: {values: 3, dtype: int32}}
    modes: [eager, symbolic]
  no_positions:
    inputs: {at: {shape: [0], dtype: int32}}
    modes: [eager, symbolic]
  nan_and_infinities:
    inputs: {x: [nan, inf, 1], at: {values: [1, 0, 2], dtype: int32}}
    params: {args: {axis: 0}}
    modes: [eager]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
