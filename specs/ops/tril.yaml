title: tril zeroes what lies above a diagonal of the last two axes
inputs:
  x: {shape: [null, 3, 5]}
params: {args: {k: 1}}
call: ops.tril(x, **args)
reference: np.tril(x, **args)
cases:
  main:
    expect: {shape: [null, 3, 5], dtype: float32, grad: {x: numeric}}
  nan_is_kept_below_and_zeroed_above:
    inputs: {x: [[nan, nan, inf], [-inf, 1, nan]]}
    params: {args: {}}
  offsets:
    matrix: {args: [{k: -1}, {k: 7}, {k: -4}]}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
