title: diff subtracts each element from the next, n times over
inputs:
  x: {shape: [null, 4, 5]}
params: {args: {}}
call: ops.diff(x, **args)
reference: np.diff(x, **args)
expect: {dtype: float32}
cases:
  unknown_batch:
    expect: {shape: [null, 4, 4], grad: {x: numeric}}
  order_and_axis:
    params: {args: {n: 2, axis: 1}}
  extreme_orders:
    matrix:
      args: [{n: 0}, {n: 6}]
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
  nan_and_infinities:
    inputs: {x: [1, nan, 2, 4, inf, inf, 0]}
  negative_order:
    params: {args: {n: -1}}
    modes: [eager]
    expect: {raises: {type: Exception, match: non-negative}}
