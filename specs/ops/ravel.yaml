title: ravel flattens a tensor in row-major order
inputs:
  x: {shape: [2, 3, 4]}
call: ops.ravel(x)
reference: np.ravel(x)
cases:
  main:
    expect: {shape: [24], dtype: float32}
  gradient:
    modes: [grad]
    expect: {grad: {x: numeric}}
  unknown_batch:
    inputs: {x: {shape: [null, 3]}}
    modes: [eager, symbolic]
    expect: {shape: [null]}
  transposed_with_nan:
    inputs: {x: [[nan, 1, inf], [2, -inf, 3]]}
    call: ops.ravel(ops.transpose(x))
    reference: np.ravel(x.T)
  scalar:
    inputs: {x: 3}
    modes: [eager, symbolic]
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
