title: diagflat puts the flattened input on a diagonal of a matrix of zeros
since: "3.8"
inputs:
  x: {shape: [2, 3]}
params: {args: {k: 1}}
call: ops.diagflat(x, **args)
reference: np.diagflat(x, **args)
cases:
  main:
    expect: {shape: [7, 7], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  nan_stays_on_the_diagonal:
    inputs: {x: [nan, inf, 3]}
    params: {args: {k: -2}}
  unknown_batch:
    inputs: {x: {shape: [null, 3]}}
    params: {args: {}}
    modes: [eager, symbolic]
    expect: {shape: [null, null]}
  scalar:
    inputs: {x: 4}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
