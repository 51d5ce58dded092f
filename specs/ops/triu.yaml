title: triu zeroes what lies below a diagonal of the last two axes
inputs:
  x: {shape: [null, 5, 3]}
params: {args: {k: -1}}
call: ops.triu(x, **args)
reference: np.triu(x, **args)
cases:
  main:
    expect: {shape: [null, 5, 3], dtype: float32, grad: {x: numeric}}
  nan_is_kept_above_and_zeroed_below:
    inputs: {x: [[nan, -inf], [nan, 1], [inf, nan]]}
    params: {args: {}}
  offsets:
    matrix: {args: [{k: 1}, {k: 4}, {k: -7}]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
